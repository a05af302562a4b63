"""Invented names. Each continent has a language, so that its names sound related."""

import re
from typing import NamedTuple

from kamchatka.maps.generating.chance import Chance


class Language(NamedTuple):
    """A name is a beginning, perhaps a middle, and an ending. Each is a list of words."""

    beginnings: str
    middles: str
    endings: str


LANGUAGES = (
    Language(
        "al bel cal cor dor fal lor mar or pal ser tal val ver",
        "an en er in ov ar",
        "ia ona ena essa ora ino ara esia ento",
    ),
    Language(
        "ar bre dra eld fro gal hel is jor nor ska thor ul var",
        "",
        "vik heim mark dal gard sund holm land ness",
    ),
    Language(
        "ha ka ki la ma mo na no pa ra ta te va wai",
        "hi ka la lo ma na ri",
        "nui loa lani roa tea moa hana kai nu",
    ),
    Language(
        "az bakh dar far jal kash khor mar naz qar sam shir tab zar",
        "a i",
        "and esh ir un abad iyah an az im",
    ),
    Language(
        "ash bram cald dun elm fen glen har mor oak red stan thorn wil",
        "",
        "wick mere ford moor dale shire holt fell march",
    ),
    Language(
        "ba da ka ke lu ma mo sa se ta to wa za zi",
        "la ma na ru ko",
        "mbe ndi ngo mba bari ndu leni wezi sai",
    ),
    Language(
        "bel bor dov gor kar kras lub mir nov pol rad stav vol zel",
        "en or il",
        "ava ovia insk ets itsa esk ania ova in",
    ),
    Language(
        "ach del er hal ith kor lyk myr nax ol pel syr thal xan",
        "an is ar",
        "os ia ene ypso ika eia essos ion ys",
    ),
    Language(
        "a ha i ka ko mi na o sa shi ta to ya yu",
        "ka mi no ra shi",
        "kawa mori zaki hama dai yama rin zu no",
    ),
    Language(
        "aca ati chal hua ix maza oco pacha quil tepe tla toca xo yuca",
        "",
        "pan tlan lco mal tepec yan marca can ruma",
    ),
    Language(
        "aber bal caer dun glas inver kil lan mon pen ros strath tre tor",
        "",
        "wyn more garth loch dour vane ryn nagh beg",
    ),
    Language(
        "ak alt bay bur chag kar khan kyz or sar tem tur ul yen",
        "a u",
        "ai un gol dar tau kul bek ym gan",
    ),
)

_LONGEST = 10
_AWKWARD = re.compile(r"(.)\1\1|(..)\2|[^aeiouy]{4}|[aeiou]{3}|hh|kk|aa|ii|uu|naz[iy]|shit|anus")


class Namer:
    """Gives names that are easy to say and to tell apart."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._languages = chance.shuffled(LANGUAGES)
        self._given: set[str] = set()

    def names(self, language: int, count: int) -> list[str]:
        """So many new names. None begins as another does until all beginnings have been used."""
        words = self._languages[language % len(self._languages)]
        beginnings = self._chance.shuffled(words.beginnings.split())
        return [self._name(beginnings[n % len(beginnings)], words) for n in range(count)]

    def _name(self, beginning: str, words: Language) -> str:
        middles = words.middles.split()
        for has_middle in (self._chance.happens(0.35), False, True):
            for ending in self._chance.shuffled(words.endings.split()):
                middle = self._chance.pick(middles) if middles and has_middle else ""
                name = beginning + middle + ending
                if 3 < len(name) <= _LONGEST and not (name in self._given or _AWKWARD.search(name)):
                    self._given.add(name)
                    return name.capitalize()
        return self._name(self._chance.pick(words.beginnings.split()), words)
