"""The C API as data. The headers are its one description, and Clang reads them."""

import json
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Node = dict[str, Any]

SCALAR_SIZES = {
    "char": 1, "uint16_t": 2, "int32_t": 4, "uint32_t": 4, "uint64_t": 8, "double": 8,
    "surefoot_status": 4, "surefoot_collider": 8,
}  # fmt: skip


@dataclass(frozen=True)
class Type:
    """A type such as `const char* const*`, which is "char" with two pointers."""

    name: str
    pointers: int = 0
    const: bool = False
    length: int = 0
    """An array's length, or 0."""


@dataclass(frozen=True)
class Member:
    """A field of a struct, or a parameter of a function."""

    name: str
    type: Type
    doc: str = ""


@dataclass(frozen=True)
class Struct:
    name: str
    fields: list[Member]
    doc: str


@dataclass(frozen=True)
class Function:
    """A function or a type of callback. A callback's parameters are named by their places."""

    name: str
    result: Type
    parameters: list[Member]
    doc: str


@dataclass(frozen=True)
class Constant:
    name: str
    value: int
    doc: str


@dataclass(frozen=True)
class Enum:
    prefix: str
    """What its constants begin with after SUREFOOT_, such as "KIND". The status codes have none."""
    constants: list[Constant]
    """They are named without that beginning."""
    doc: str


@dataclass
class Api:
    handles: list[str] = field(default_factory=list)
    structs: dict[str, Struct] = field(default_factory=dict)
    enums: list[Enum] = field(default_factory=list)
    constants: list[Constant] = field(default_factory=list)
    callbacks: dict[str, Function] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)

    def size_and_alignment(self, of: Type, pointer_size: int) -> tuple[int, int]:
        if of.pointers or of.name == "size_t" or of.name in self.callbacks:
            size = alignment = pointer_size
        elif of.name in SCALAR_SIZES:
            size = alignment = SCALAR_SIZES[of.name]
        else:
            last = self.structs[of.name].fields[-1]
            end = self.offsets(of.name, pointer_size)[last.name]
            end += self.size_and_alignment(last.type, pointer_size)[0]
            fields = self.structs[of.name].fields
            alignment = max(self.size_and_alignment(f.type, pointer_size)[1] for f in fields)
            size = end + -end % alignment
        return size * max(of.length, 1), alignment

    def offsets(self, struct: str, pointer_size: int) -> dict[str, int]:
        """Where each field lies with natural alignment, which all supported targets have."""
        found: dict[str, int] = {}
        end = 0
        for member in self.structs[struct].fields:
            size, alignment = self.size_and_alignment(member.type, pointer_size)
            found[member.name] = end + -end % alignment
            end = found[member.name] + size
        return found


def parse_type(text: str) -> Type:
    found = re.fullmatch(r"(const )?(\w+)([ *const]*)(?:\[(\d+)\])?", text.strip())
    if not found:
        raise ValueError(f"the bindings cannot express the type {text}")
    return Type(found[2], found[3].count("*"), bool(found[1]), int(found[4] or 0))


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def texts_in(node: Node) -> Iterator[str]:
    yield node.get("text", "")
    for child in node.get("inner", []):
        yield from texts_in(child)


def doc_of(node: Node) -> str:
    texts = (text for comment in children(node, "FullComment") for text in texts_in(comment))
    return " ".join("".join(texts).split())


def members_of(node: Node, kind: str) -> list[Member]:
    return [
        Member(each["name"], parse_type(each["type"]["qualType"]), doc_of(each))
        for each in children(node, kind)
    ]


def read_enum(node: Node, api: Api) -> None:
    constants: list[Constant] = []
    for each in children(node, "EnumConstantDecl"):
        given = children(each, "ConstantExpr")
        value = int(given[0]["value"]) if given else constants[-1].value + 1 if constants else 0
        constants.append(Constant(each["name"].removeprefix("SUREFOOT_"), value, doc_of(each)))
    if len(constants) == 1:
        api.constants += constants
        return
    first_words = {constant.name.partition("_")[0] for constant in constants}
    prefix = first_words.pop() if len(first_words) == 1 else ""
    short = [Constant(c.name.removeprefix(f"{prefix}_"), c.value, c.doc) for c in constants]
    api.enums.append(Enum(prefix, short, doc_of(node)))


def read_typedef(node: Node, api: Api) -> None:
    name, meaning = node["name"], node["type"]["qualType"]
    if callback := re.fullmatch(r"(.+?)\(\*\)\((.*)\)", meaning):
        types = map(parse_type, callback[2].split(","))
        parameters = [Member(f"argument{place}", each) for place, each in enumerate(types)]
        api.callbacks[name] = Function(name, parse_type(callback[1]), parameters, doc_of(node))
    elif meaning.startswith("struct ") and name not in api.structs:
        api.handles.append(name)


def read_api(root: Path) -> Api:
    command = [
        "clang", "-x", "c", "-std=c99", f"-I{root / 'include'}", "-fsyntax-only",
        "-fparse-all-comments", "-Xclang", "-ast-dump=json",
        str(root / "include/surefoot/surefoot.h"),
    ]  # fmt: skip
    api = Api()
    for node in json.loads(subprocess.check_output(command))["inner"]:
        name = node.get("name", "")
        if node["kind"] == "EnumDecl":
            read_enum(node, api)
        elif not name.startswith("surefoot_"):
            continue
        elif node["kind"] == "RecordDecl" and node.get("completeDefinition"):
            api.structs[name] = Struct(name, members_of(node, "FieldDecl"), doc_of(node))
        elif node["kind"] == "TypedefDecl":
            read_typedef(node, api)
        elif node["kind"] == "FunctionDecl":
            result = parse_type(node["type"]["qualType"].partition("(")[0])
            parameters = members_of(node, "ParmVarDecl")
            api.functions.append(Function(name, result, parameters, doc_of(node)))
    return api
