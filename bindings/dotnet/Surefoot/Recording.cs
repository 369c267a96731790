using static Surefoot.Native;

namespace Surefoot;

/// <summary>A whole run, which plays on a machine that has none of its files.</summary>
public sealed unsafe class Recording : NativeObject
{
    /// <summary>Starts at the game's present moment. Set it as <see cref="Game.Recording"/> to fill it.</summary>
    public Recording(Game game)
        : base(Create(Need(game, nameof(game))))
    {
    }

    internal Recording(Handle handle)
        : base(handle)
    {
    }

    /// <summary>This goes up with every release in which the same inputs can give another result.</summary>
    public static uint CurrentPhysicsVersion => surefoot_physics_version();

    /// <summary>The physics version of the library that made it.</summary>
    public uint PhysicsVersion => Info.physics_version;

    /// <summary>How many steps it holds.</summary>
    public int Steps => (int)Info.steps;

    /// <summary>How many inputs each step has.</summary>
    public int PlayerCount => (int)Info.player_count;

    private surefoot_recording_info Info
    {
        get
        {
            var info = Sized<surefoot_recording_info>();
            Check(surefoot_recording_get_info(Handle, &info));
            return info;
        }
    }

    /// <summary>Reads a recording file. It throws if the bytes are altered, or name an ability or a logic that is not given.</summary>
    public static Recording Load(ReadOnlySpan<byte> bytes, IEnumerable<Ability>? abilities = null, Logic? logic = null)
    {
        using var arena = new Arena();
        using var tuning = new Tuning();
        using var known = new Moveset(tuning, [.. abilities ?? []]);
        fixed (byte* first = bytes)
        {
            Check(surefoot_recording_load(first, (nuint)bytes.Length, known.Handle, Logic.ToNative(logic, arena), out Handle made));
            return new Recording(made);
        }
    }

    /// <summary>The bytes of a recording file, whose usual extension is ".sfrec".</summary>
    public byte[] Save() => Bytes((buffer, capacity, size) => surefoot_recording_save(Handle, buffer, capacity, size));

    /// <summary>What a player held in a step. Both are counted from 0.</summary>
    public StepInput GetInput(int step, int player = 0)
    {
        StepInput input;
        Check(surefoot_recording_get_input(Handle, Index(step, nameof(step)), Index(player, nameof(player)), &input));
        return input;
    }

    /// <summary>After a rollback, forgets all that came after the moment at which the game now is.</summary>
    public void Rewind(Game game) => Check(surefoot_recording_rewind(Handle, Need(game, nameof(game)).Handle));

    /// <summary>Plays it to the end, and throws with the first step whose hash is not the recorded one.</summary>
    public void Verify() => Check(surefoot_recording_verify(Handle));

    private static Handle Create(Game game)
    {
        Check(surefoot_recording_create(game.Handle, out Handle made));
        return made;
    }
}
