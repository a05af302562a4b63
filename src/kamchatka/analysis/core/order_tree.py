"""Changing a stack's orders. Assaults never change, so all that leads to the place is made anew."""

from mypy_extensions import i64

from kamchatka.analysis.core.assaults import Aim, Assault, Field, taken_by


def has(territories: int, territory: i64) -> bool:
    """Whether a set of bits has this territory's."""
    return territories >> int(territory) & 1 == 1


def grafts(
    field: Field, orders: Assault | None, here: i64, host: i64, branch: Assault
) -> list[Assault]:
    """The orders given `here`, with `branch` in each place among the attacks from `host`."""
    found = [field.assault(branch.aim, branch.onward, orders)] if here == host else []
    if orders is None:
        return found
    aim = orders.aim
    if aim.target == host or has(taken_by(orders.onward), host):
        onwards = grafts(field, orders.onward, aim.target, host, branch)
        return [field.assault(aim, onward, orders.then) for onward in onwards]
    for then in grafts(field, orders.then, here, host, branch):
        found.append(field.assault(aim, orders.onward, then))
    return found


def pruned(field: Field, orders: Assault | None, cut: int, wanted: int) -> Assault | None:
    """Without the conquests in `cut`, those beyond them, and marches that then lead nowhere."""
    if orders is None or orders.taken & cut == 0:
        return orders
    target, then = orders.aim.target, pruned(field, orders.then, cut, wanted)
    if has(cut, target):
        return then
    onward = pruned(field, orders.onward, cut, wanted)
    if onward is None and not has(wanted, target):
        return then
    return field.assault(orders.aim, onward, then)


def with_helper(field: Field, orders: Assault, target: i64, helper: i64) -> Assault:
    aim, onward, then = orders.aim, orders.onward, orders.then
    if aim.target == target:
        aim = Aim(target, aim.stop, aim.share, (*aim.helpers, int(helper)))
    elif onward is not None and has(onward.taken, target):
        onward = with_helper(field, onward, target, helper)
    elif then is not None:
        then = with_helper(field, then, target, helper)
    return field.assault(aim, onward, then)


def conquests(orders: Assault | None, here: i64) -> list[tuple[int, Assault]]:
    """Each assault with the territory that it is made from, in the order of play."""
    if orders is None:
        return []
    later = conquests(orders.onward, orders.aim.target) + conquests(orders.then, here)
    return [(int(here), orders), *later]
