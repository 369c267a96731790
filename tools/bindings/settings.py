"""The table of settings, as the built C library lists it."""

import ctypes
import itertools
from dataclasses import dataclass
from pathlib import Path

from api import Api


@dataclass(frozen=True)
class Setting:
    name: str
    """Such as "jump.height". A few have no group and so no dot."""
    kind: str
    """One of "number", "optional_number", "integer", "flag" and "choice"."""
    choices: list[str]
    doc: str
    """Its help, with its unit and its range."""


def describe(help_text: str, unit: str, low: float, high: float, scales: bool) -> str:
    if scales:
        return (
            f"{help_text} It is in {unit}, where u is the tuning's unit of length."
            f" With tiles of one unit it is from {low:g} to {high:g}."
        )
    return f"{help_text} It is from {low:g} to {high:g}{' ' + unit if unit else ''}."


def read_settings(api: Api, library: Path) -> list[Setting]:
    types = {"char": ctypes.c_char_p, "double": ctypes.c_double, "int32_t": ctypes.c_int32}

    class Row(ctypes.Structure):
        _fields_ = [(f.name, types[f.type.name]) for f in api.structs["surefoot_setting"].fields]

    kinds = next(enum for enum in api.enums if enum.prefix == "SETTING").constants
    setting_at = ctypes.CDLL(str(library)).surefoot_setting_at
    settings: list[Setting] = []
    row = Row()
    for index in itertools.count():
        if setting_at(ctypes.c_size_t(index), ctypes.byref(row)) != 0:
            break
        kind = kinds[row.type].name.lower()
        doc = row.help.decode()
        if kind not in {"flag", "choice"}:
            doc = describe(doc, row.unit.decode(), row.min, row.max, bool(row.scales))
        choices = row.choices.decode().split(",") if row.choices else []
        settings.append(Setting(row.name.decode(), kind, choices, doc))
    return settings
