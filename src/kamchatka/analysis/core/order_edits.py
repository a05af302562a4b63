"""Changing a stack's orders. Trees are immutable, so the path to the change is made anew."""

from mypy_extensions import i64

from kamchatka.analysis.core.order_tree import AttackModel, OrderTree, PlannedAttack, taken_by


def has(territories: int, territory: i64) -> bool:
    """Whether a set of bits has this territory's."""
    return territories >> int(territory) & 1 == 1


def with_branch(
    model: AttackModel, orders: OrderTree | None, here: i64, host: i64, branch: OrderTree
) -> list[OrderTree]:
    """The orders given `here`, with `branch` in each place among the attacks from `host`."""
    found = [model.tree(branch.attack, branch.onward, orders)] if here == host else []
    if orders is None:
        return found
    attack = orders.attack
    if attack.target == host or has(taken_by(orders.onward), host):
        onwards = with_branch(model, orders.onward, attack.target, host, branch)
        return [model.tree(attack, onward, orders.then) for onward in onwards]
    for then in with_branch(model, orders.then, here, host, branch):
        found.append(model.tree(attack, orders.onward, then))
    return found


def pruned(model: AttackModel, orders: OrderTree | None, cut: int, wanted: int) -> OrderTree | None:
    """Remove the conquests in `cut`, those beyond them, and marches that then lead nowhere."""
    if orders is None or orders.taken & cut == 0:
        return orders
    target, then = orders.attack.target, pruned(model, orders.then, cut, wanted)
    if has(cut, target):
        return then
    onward = pruned(model, orders.onward, cut, wanted)
    if onward is None and not has(wanted, target):
        return then
    return model.tree(orders.attack, onward, then)


def with_helper(model: AttackModel, orders: OrderTree, target: i64, helper: i64) -> OrderTree:
    attack, onward, then = orders.attack, orders.onward, orders.then
    if attack.target == target:
        attack = PlannedAttack(target, attack.stop, attack.share, (*attack.helpers, int(helper)))
    elif onward is not None and has(onward.taken, target):
        onward = with_helper(model, onward, target, helper)
    elif then is not None:
        then = with_helper(model, then, target, helper)
    return model.tree(attack, onward, then)


def conquests(orders: OrderTree | None, here: i64) -> list[tuple[int, OrderTree]]:
    """Each attack's source and subtree, in the order of play."""
    if orders is None:
        return []
    later = conquests(orders.onward, orders.attack.target) + conquests(orders.then, here)
    return [(int(here), orders), *later]
