"""Checks that each part includes only what the architecture allows."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

CORE = {"base", "serial", "motor", "world", "character", "game"}

# The other parts that each may include. The motor and the world know nothing of each other.
PARTS: dict[str, set[str]] = {
    "base": set(),
    "serial": {"base"},
    "motor": {"base", "serial"},
    "world": {"base", "serial"},
    "character": {"base", "serial", "motor", "world"},
    "game": {"base", "serial", "motor", "world", "character"},
    "reach": CORE,
    "io": CORE,
    "box2d": CORE,
    "jolt": CORE,
    "c": CORE | {"io", "reach"},
}

# How the headers of other people's libraries begin, for the parts that may use any.
LIBRARIES: dict[str, tuple[str, ...]] = {
    "io": ("nlohmann/", "pugixml.hpp", "zlib.h", "zstd", "stb_", "tiny_gltf.h", "glm/", "unistd.h"),
    "box2d": ("box2d/",),
    "jolt": ("Jolt/",),
    "c": ("stdbool.h", "stddef.h", "stdint.h"),
}

# The core reads no clock, starts no thread, draws no random number and walks no hash table.
NOT_IN_CORE = {
    "chrono", "ctime", "random", "thread", "future", "filesystem", "fstream", "iostream",
    "stdexcept", "typeinfo", "unordered_map", "unordered_set",
}  # fmt: skip

INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')


def part_of(path: Path) -> str | None:
    """The part of a file in src/ or include/surefoot/, given from the project's root."""
    match path.parts:
        case ("src", part, _, *_) | ("include", "surefoot", part, _, *_):
            return part
        case ("include", "surefoot", name):
            return "c" if name.endswith(".h") else "game"
    return None


def resolve(root: Path, file: Path, name: str, quoted: bool) -> Path | None:
    """The project's own file that an include names, if it is one."""
    folders = [file.parent, root / "include", root / "src"] if quoted else [root / "include"]
    for folder in folders:
        found = (folder / name).resolve()
        if found.is_file() and found.is_relative_to(root):
            return found.relative_to(root)
    return None


def objection(file: Path, name: str, target: Path | None) -> str | None:
    """Why `file` may not include `name`, which is `target` if it is the project's own."""
    part = part_of(file)
    if target and target.parts[0] == "src" and file.parts[0] in {"include", "apps", "examples"}:
        return f"{file.parts[0]}/ uses public headers only"
    if part is None:
        return None
    if part not in PARTS:
        return f"the part {part} is missing from tools/includes.py"
    if target:
        other = part_of(target)
        return None if other == part or other in PARTS[part] else f"{part} may not use {other}"
    if part in CORE and name in NOT_IN_CORE:
        return "the core does without it"
    if re.fullmatch(r"[a-z_]+", name) or name.startswith(LIBRARIES.get(part, ())):
        return None
    return f"it is not a library of {part}"


def violations(root: Path, files: Iterable[Path]) -> Iterator[str]:
    for file in files:
        relative = file.relative_to(root)
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if found := INCLUDE.match(line):
                name = found[2]
                target = resolve(root, file, name, quoted=found[1] == '"')
                if why := objection(relative, name, target):
                    yield f"{relative}:{number}: includes {name}, but {why}"
