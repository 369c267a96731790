using static Surefoot.Native;

namespace Surefoot;

/// <summary>All that a game starts from. Times are in seconds, from 0 to 60, and null means the default.</summary>
public sealed unsafe class GameSetup
{
    /// <summary>The levels. Those that were loaded behind their doors are counted after all of these.</summary>
    public IList<Level> Levels { get; } = [];

    /// <summary>There are 1 to 256, and they start at the spawn.</summary>
    public IList<Moveset> Players { get; } = [];

    /// <summary>Up to 1,024 characters that your logic drives. They are counted after the players.</summary>
    public IList<CharacterSetup> Characters { get; } = [];

    /// <summary>Your own part of the game.</summary>
    public Logic? Logic { get; set; }

    /// <summary>The index of the level to start in.</summary>
    public int FirstLevel { get; set; }

    /// <summary>With any, the players are solid on these layers. With none, they pass through each other.</summary>
    public uint PlayerLayers { get; set; }

    /// <summary>In Hz. Null means that of the first player's tuning.</summary>
    public double? StepRate { get; set; }

    /// <summary>From a death to the return to the checkpoint.</summary>
    public double? DeathTime { get; set; }

    /// <summary>The fade out at a door or an exit.</summary>
    public double? WarpTime { get; set; }

    /// <summary>The fade out before a restart.</summary>
    public double? RestartTime { get; set; }

    /// <summary>The fade in after each of those. The player has control meanwhile.</summary>
    public double? FadeInTime { get; set; }

    /// <summary>How fast a run dies away during a warp, per second.</summary>
    public double? WarpBrakingRate { get; set; }

    /// <summary>Whether reaching a goal restarts the game.</summary>
    public bool RestartAtGoal { get; set; }

    internal surefoot_game_setup ToNative(Arena arena)
    {
        surefoot_game_setup raw;
        Check(surefoot_game_setup_defaults(&raw, (nuint)sizeof(surefoot_game_setup)));
        return raw with
        {
            levels = arena.Pin(Levels.Select(each => arena.Keep(Need(each, nameof(Levels)).Handle)).ToArray()),
            level_count = (nuint)Levels.Count,
            players = arena.Pin(Players.Select(each => arena.Keep(Need(each, nameof(Players)).Handle)).ToArray()),
            player_count = (nuint)Players.Count,
            characters = arena.Pin(Characters.Select(each => Need(each, nameof(Characters)).ToNative(arena)).ToArray()),
            character_count = (nuint)Characters.Count,
            first_level = Index(FirstLevel, nameof(FirstLevel)),
            player_layers = PlayerLayers,
            step_rate = StepRate ?? raw.step_rate,
            death_time = DeathTime ?? raw.death_time,
            warp_time = WarpTime ?? raw.warp_time,
            restart_time = RestartTime ?? raw.restart_time,
            fade_in_time = FadeInTime ?? raw.fade_in_time,
            warp_braking_rate = WarpBrakingRate ?? raw.warp_braking_rate,
            restart_at_goal = Flag(RestartAtGoal),
            // This comes last, so that no exception can leave the logic held for good.
            logic = Logic.ToNative(Logic, arena),
        };
    }
}

/// <summary>
/// A character that is not a player, such as an enemy. Your logic drives it. It stays in its level,
/// takes no pickup, and is killed by no hazard.
/// </summary>
/// <param name="moveset">What it can do.</param>
/// <param name="spawn">Where the middle of its feet starts.</param>
public sealed class CharacterSetup(Moveset moveset, Vec2 spawn)
{
    /// <summary>The index of its level.</summary>
    public int Level { get; set; }

    /// <summary>Yours. Queries and events that meet the character give it.</summary>
    public uint Tag { get; set; }

    /// <summary>With any, it is solid on those layers.</summary>
    public uint Layers { get; set; }

    /// <summary>The layers that it meets.</summary>
    public uint Mask { get; set; } = uint.MaxValue;

    internal surefoot_character_setup ToNative(Arena arena) => Sized<surefoot_character_setup>() with
    {
        moveset = arena.Keep(Need(moveset, nameof(moveset)).Handle),
        level = Index(Level, nameof(Level)),
        spawn = spawn,
        tag = Tag,
        layers = Layers,
        mask = Mask,
    };
}
