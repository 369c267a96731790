using static Surefoot.Native;

namespace Surefoot;

/// <summary>Running levels with their players, rules and mechanisms. The same inputs always give the same game.</summary>
public sealed unsafe class Game : NativeObject
{
    private static readonly EventBuffer.Lister ListEvents = surefoot_game_get_events;

    private readonly Dictionary<int, Character> characters = [];
    private readonly Dictionary<int, World> worlds = [];
    private EventBuffer events;

    /// <summary>A game of one player. It throws on bad geometry, a door to nowhere, or no room at the spawn.</summary>
    public Game(Level level, Tuning tuning, params Ability[] abilities)
        : base(Create(level, tuning, abilities))
    {
    }

    /// <summary>A game with any number of levels, players and other characters, and your own logic.</summary>
    public Game(GameSetup setup)
        : base(Create(Need(setup, nameof(setup))))
    {
    }

    internal Game(Handle handle)
        : base(handle)
    {
    }

    /// <summary>The first player.</summary>
    public Character Player => GetCharacter(0);

    /// <summary>The world of the level that the first player is in.</summary>
    public World World => GetWorld(GetProgress().Level);

    /// <summary>While this is set, every step and command is added to it. Start it at the game's present moment.</summary>
    public Recording? Recording { get; set; }

    /// <summary>How many levels it has.</summary>
    public int LevelCount => (int)Info.level_count;

    /// <summary>How many inputs a step needs.</summary>
    public int PlayerCount => (int)Info.player_count;

    /// <summary>Counts the players, and after them the other characters.</summary>
    public int CharacterCount => (int)Info.character_count;

    /// <summary>In Hz.</summary>
    public double StepRate => Info.step_rate;

    /// <summary>Steps since the game was made. A restart does not reset it.</summary>
    public ulong StepNumber => Info.step_number;

    /// <summary>The pickups of all levels.</summary>
    public (int Collected, int Total) Pickups => Tally(MarkerKind.Pickup);

    /// <summary>The goals of all levels.</summary>
    public (int Collected, int Total) Goals => Tally(MarkerKind.Goal);

    /// <summary>What happened in the last step, character by character. The span lasts until the events are read again.</summary>
    public ReadOnlySpan<CharacterEvent> Events => events.Read(ListEvents, Handle, CharacterCount);

    /// <summary>Covers all that changes, and is the same on every machine and in every language.</summary>
    public ulong Hash
    {
        get
        {
            ulong hash;
            Check(surefoot_game_hash(Handle, &hash));
            return hash;
        }
    }

    private surefoot_game_info Info
    {
        get
        {
            var info = Sized<surefoot_game_info>();
            Check(surefoot_game_get_info(Handle, &info));
            return info;
        }
    }

    /// <summary>Runs one step of a game of one player, and returns <see cref="Events"/>. It makes no garbage.</summary>
    public ReadOnlySpan<CharacterEvent> Step(StepInput input, Vec2 look = default)
    {
        Check(surefoot_game_step(Handle, &input, &look, 1, Recording?.Handle ?? Handle.None));
        return Events;
    }

    /// <summary>Runs one step, and returns <see cref="Events"/>. It makes no garbage.</summary>
    /// <param name="inputs">There is one for each player.</param>
    /// <param name="looks">A second stick for your abilities. There is one for each player, or none.</param>
    public ReadOnlySpan<CharacterEvent> Step(ReadOnlySpan<StepInput> inputs, ReadOnlySpan<Vec2> looks = default)
    {
        StepInput.CheckLooks(inputs, looks);
        fixed (StepInput* firstInput = inputs)
        fixed (Vec2* firstLook = looks)
        {
            Check(surefoot_game_step(Handle, firstInput, firstLook, (nuint)inputs.Length, Recording?.Handle ?? Handle.None));
        }
        return Events;
    }

    /// <summary>
    /// For tests: runs the step, rolls back and runs it again. If an ability or the logic keeps state
    /// outside its memory, it throws with the first field that differs. The step is not recorded.
    /// </summary>
    public void SyncStep(ReadOnlySpan<StepInput> inputs, ReadOnlySpan<Vec2> looks = default)
    {
        StepInput.CheckLooks(inputs, looks);
        fixed (StepInput* firstInput = inputs)
        fixed (Vec2* firstLook = looks)
        {
            Check(surefoot_game_sync_step(Handle, firstInput, firstLook, (nuint)inputs.Length));
        }
    }

    /// <summary>Gives a command between steps, to the game or to the character of this index.</summary>
    public void Apply(in Command command, int character = 0)
    {
        using var native = new NativeCommand(command, character);
        Check(surefoot_game_apply(Handle, &native.Raw, Recording?.Handle ?? Handle.None));
    }

    /// <summary>A view of a character, which always shows it as it is now.</summary>
    public Character GetCharacter(int index)
    {
        if (!characters.TryGetValue(index, out Character? view))
        {
            Check(surefoot_game_view_character(Handle, Index(index, nameof(index)), out Handle made));
            characters[index] = view = new Character(made, null) { IsView = true };
        }
        return view;
    }

    /// <summary>A view of a level's world, which always shows it as it is now.</summary>
    public World GetWorld(int level)
    {
        if (!worlds.TryGetValue(level, out World? view))
        {
            Check(surefoot_game_view_world(Handle, Index(level, nameof(level)), out Handle made));
            worlds[level] = view = new World(made) { IsView = true };
        }
        return view;
    }

    /// <summary>A copy of one of its levels, which has one more marker for each edge that is a goal.</summary>
    public Level CopyLevel(int index)
    {
        Check(surefoot_game_copy_level(Handle, Index(index, nameof(index)), out Handle made));
        return new Level(made);
    }

    /// <summary>What the rules remember of a character.</summary>
    public PlayerProgress GetProgress(int character = 0)
    {
        var raw = Sized<surefoot_progress>();
        Check(surefoot_game_get_progress(Handle, Index(character, nameof(character)), &raw));
        return new PlayerProgress(raw);
    }

    /// <summary>The ids that one kind of a level's geometry has in that level's world.</summary>
    public ColliderId[] GetColliders(Geometry geometry, int level = 0) => List<ColliderId>((ids, capacity, count) =>
        surefoot_game_get_colliders(Handle, Index(level, nameof(level)), (int)geometry, ids, capacity, count));

    /// <summary>Whether a marker is there, has been collected, is open and is pressed.</summary>
    public MarkerState GetMarkerState(int marker, int level = 0)
    {
        uint state;
        Check(surefoot_game_get_marker_state(Handle, Index(level, nameof(level)), Index(marker, nameof(marker)), &state));
        return (MarkerState)state;
    }

    /// <summary>Whether a flag is on. It throws if no level names the flag.</summary>
    public bool GetFlag(string name)
    {
        int on;
        Check(surefoot_game_get_flag(Handle, name, &on));
        return on != 0;
    }

    /// <summary>Writes as many as fit of the numbers that your logic keeps, and returns how many there are.</summary>
    public int GetMemory(Span<double> memory)
    {
        nuint count;
        fixed (double* first = memory)
        {
            Check(surefoot_game_get_memory(Handle, first, (nuint)memory.Length, &count));
        }
        return (int)count;
    }

    /// <summary>A snapshot, which shares whatever has not changed. It has no <see cref="Recording"/>.</summary>
    public Game Copy()
    {
        Check(surefoot_game_copy(Handle, out Handle made));
        return new Game(made);
    }

    /// <summary>Becomes the same as another game. Use it both to take a snapshot and to roll back.</summary>
    public void CopyFrom(Game other) => Check(surefoot_game_assign(Handle, Need(other, nameof(other)).Handle));

    /// <summary>Bytes for files and networks, which are the same on every machine.</summary>
    public byte[] Save() => Bytes((buffer, capacity, size) => surefoot_game_save(Handle, buffer, capacity, size));

    /// <summary>The same into your own buffer. If that is too small it returns false, and still gives the size.</summary>
    public bool TrySave(Span<byte> buffer, out int size)
    {
        nuint needed;
        fixed (byte* first = buffer)
        {
            ErrorCode status = surefoot_game_save(Handle, first, (nuint)buffer.Length, &needed);
            Check(status == ErrorCode.TooSmall ? ErrorCode.Ok : status);
        }
        size = (int)needed;
        return size <= buffer.Length;
    }

    /// <summary>Reads what a game of the same setup saved. It throws on bytes that are cut short or altered.</summary>
    public void Load(ReadOnlySpan<byte> bytes)
    {
        fixed (byte* first = bytes)
        {
            Check(surefoot_game_load(Handle, first, (nuint)bytes.Length));
        }
    }

    private protected override void Closed()
    {
        foreach (NativeObject view in characters.Values.Concat<NativeObject>(worlds.Values))
        {
            view.Close();
        }
    }

    private static Handle Create(Level level, Tuning tuning, Ability[] abilities)
    {
        using var moveset = new Moveset(tuning, abilities);
        return Create(new GameSetup { Levels = { Need(level, nameof(level)) }, Players = { moveset } });
    }

    private static Handle Create(GameSetup setup)
    {
        using var arena = new Arena();
        surefoot_game_setup raw = setup.ToNative(arena);
        Check(surefoot_game_create(&raw, out Handle made));
        return made;
    }

    private (int Collected, int Total) Tally(MarkerKind kind)
    {
        nuint collected;
        nuint total;
        Check(surefoot_game_get_tally(Handle, (int)kind, &collected, &total));
        return ((int)collected, (int)total);
    }
}
