"""Surefoot from Python through ctypes: runs, jumps a wall, then rolls back and does it again.

Usage: jump.py PATH_OF_THE_SHARED_LIBRARY
"""

import ctypes
import sys
from ctypes import Structure, byref, c_char_p, c_double, c_int32, c_size_t, c_uint32, c_uint64

RIGHT, JUMP = 1 << 1, 1 << 4
EVENT_JUMP, EVENT_LAND = 0, 1


class Vec2(Structure):
    _fields_ = (("x", c_double), ("y", c_double))


class Input(Structure):
    _fields_ = (("held", c_uint32), ("pressed", c_uint32), ("stick", Vec2))


class Tiles(Structure):
    _fields_ = (
        ("width", c_int32),
        ("height", c_int32),
        ("cells", ctypes.POINTER(ctypes.c_uint16)),
        ("origin", Vec2),
        ("own_types", ctypes.c_void_p),
        ("own_type_count", c_size_t),
    )


class State(Structure):
    _fields_ = (
        *((name, Vec2) for name in ("position", "previous", "velocity", "min", "max")),
        *((name, Vec2) for name in ("ground_normal", "ground_velocity")),
        *((name, c_double) for name in ("ground_distance", "stamina_left")),
        ("ground", c_uint64),
        *((name, c_uint32) for name in ("ground_tag", "zones")),
        *((name, c_int32) for name in ("action", "facing", "grounded", "wall", "ceiling", "down")),
        *((name, c_int32) for name in ("jumps_left", "air_dashes_left")),
    )


class Event(Structure):
    _fields_ = (
        ("type", c_int32),
        ("detail", c_int32),
        ("tag", c_uint32),
        ("value", c_double),
        ("collider", c_uint64),
        ("other", c_uint64),
    )


class Events(Structure):
    _fields_ = (("count", c_size_t), ("events", Event * 24), ("overflowed", c_int32))


library = ctypes.CDLL(sys.argv[1])
library.surefoot_last_error.restype = c_char_p
library.surefoot_event_name.restype = c_char_p


def call(name: str, *arguments: object) -> None:
    """Passes each float as a double, and raises on a failure."""
    converted = [c_double(each) if isinstance(each, float) else each for each in arguments]
    if getattr(library, f"surefoot_{name}")(*converted) != 0:
        raise RuntimeError(library.surefoot_last_error().decode())


def create(name: str, *arguments: object) -> ctypes.c_void_p:
    handle = ctypes.c_void_p()
    call(name, *arguments, byref(handle))
    return handle


def play(world: ctypes.c_void_p, hero: ctypes.c_void_p) -> int:
    events, state, digest = Events(), State(), c_uint64()
    for step in range(70):
        call("world_step", world)
        call("character_step", hero, byref(Input(RIGHT | JUMP * (step >= 15))), byref(events))
        call("character_get_state", hero, byref(state))
        for event in events.events[: events.count]:
            if event.type in (EVENT_JUMP, EVENT_LAND):
                name = library.surefoot_event_name(event.type).decode()
                print(f"{name} at {state.position.x:.0f}, {state.position.y:.0f}")
    call("character_hash", hero, byref(digest))
    return digest.value


def main() -> None:
    rows = [".......#........", ".......#........", "################"]
    cells = (ctypes.c_uint16 * 48)(*(cell == "#" for row in rows for cell in row))
    world = create("world_create", 16.0, 60.0, 0, None)
    call("world_add_tiles", world, byref(Tiles(16, 3, cells)), None)
    tuning = create("tuning_create", b"nimble")
    call("tuning_set", tuning, b"jump.height", 4.0)
    hero = create("character_create", world, tuning, 24.0, 32.0)

    saved = create("character_copy", hero, world)
    first = play(world, hero)
    call("character_assign", hero, saved)
    print("the same again" if play(world, hero) == first else "different")

    try:
        call("tuning_set", tuning, b"jump.hieght", 2.0)
    except RuntimeError as error:
        print(error)
    for handle in (saved, hero, tuning, world):
        call("destroy", handle)


if __name__ == "__main__":
    main()
