using static Surefoot.Native;

namespace Surefoot;

/// <summary>
/// A moveset on a kinematic box. A character of a <see cref="Game"/> is a view, which can only be
/// read: change it with <see cref="Game.Apply"/>.
/// </summary>
public sealed unsafe class Character : NativeObject
{
    private static readonly EventBuffer.Lister ListEvents = surefoot_character_get_events;

    private readonly World? world;
    private EventBuffer events;
    private ColliderId ownCollider;

    /// <summary>Places the feet, and rescales a copy of the tuning to the world's tiles. It throws if there is no room.</summary>
    public Character(World world, Tuning tuning, Vec2 position)
        : this(Create(Need(world, nameof(world)), Need(tuning, nameof(tuning)), position), world)
    {
    }

    /// <summary>The same with a whole moveset, and the layers that it meets.</summary>
    public Character(World world, Moveset moveset, Vec2 position, uint mask = uint.MaxValue)
        : this(Spawn(Need(world, nameof(world)), Need(moveset, nameof(moveset)), position, mask), world)
    {
    }

    internal Character(Handle handle, World? world)
        : base(handle) => this.world = world;

    /// <summary>Where it is and what it is doing. Read it once a step, and keep the result.</summary>
    public CharacterState State
    {
        get
        {
            var raw = Sized<surefoot_state_details>();
            Check(surefoot_character_get_details(Handle, &raw));
            return new CharacterState(raw);
        }
    }

    /// <summary>What happened in its last step, in order. The span lasts until the events are read again.</summary>
    public ReadOnlySpan<CharacterEvent> Events => events.Read(ListEvents, Handle, 1);

    /// <summary>Covers all its state, and is the same on every machine.</summary>
    public ulong Hash
    {
        get
        {
            ulong hash;
            Check(surefoot_character_hash(Handle, &hash));
            return hash;
        }
    }

    /// <summary>
    /// Runs one step, after <see cref="World.Step"/>, and returns <see cref="Events"/>. It makes no
    /// garbage. A character that has a collider steps in a <see cref="Crowd"/> instead.
    /// </summary>
    public ReadOnlySpan<CharacterEvent> Step(StepInput input)
    {
        Check(surefoot_character_step(Handle, &input, null));
        return Events;
    }

    /// <summary>Gives it a command between steps.</summary>
    public void Apply(in Command command)
    {
        using var native = new NativeCommand(command, 0);
        Check(surefoot_character_apply(Handle, &native.Raw));
    }

    /// <summary>Live tuning: its state, abilities and modifiers carry over.</summary>
    public void SetTuning(Tuning tuning) => Check(surefoot_character_set_tuning(Handle, Need(tuning, nameof(tuning)).Handle));

    /// <summary>Gives it a collider, which stays in the world until the character is disposed.</summary>
    /// <param name="kind">Others can stand on and push a <c>Solid</c> one. A <c>Trigger</c> or a <c>Hazard</c> blocks nobody.</param>
    /// <param name="tag">Yours. Queries and events that meet the character give it.</param>
    /// <param name="layers">The layers that it is on. None takes the collider away.</param>
    public void SetCollider(Kinds kind = Kinds.Solid, uint tag = 0, uint layers = 1)
    {
        Check(surefoot_character_set_collider(Handle, (int)kind, tag, layers));
        NoteCollider();
    }

    /// <summary>Says what the body touches in a direction, such as (-1, 0) for a wall on the left.</summary>
    public Hit? Touching(Vec2 direction)
    {
        var hit = Sized<surefoot_hit_details>();
        Check(surefoot_character_touching(Handle, direction.X, direction.Y, &hit));
        return Hit.IfAny(hit);
    }

    /// <summary>Where to draw the feet, in whole pixels, so that they do not shimmer against a platform.</summary>
    public Vec2 PixelPosition(double alpha, double pixelsPerUnit = 1)
    {
        Vec2 position;
        Check(surefoot_character_pixel_position(Handle, alpha, pixelsPerUnit, &position));
        return position;
    }

    /// <summary>Writes as many as fit of the numbers that one of its abilities keeps, and returns how many there are.</summary>
    public int GetMemory(int ability, Span<double> memory)
    {
        nuint count;
        fixed (double* first = memory)
        {
            Check(surefoot_character_get_memory(Handle, Index(ability, nameof(ability)), first, (nuint)memory.Length, &count));
        }
        return (int)count;
    }

    /// <summary>A snapshot, in its own world or in a copy of that.</summary>
    public Character Copy(World into)
    {
        Check(surefoot_character_copy(Handle, Need(into, nameof(into)).Handle, out Handle made));
        var copy = new Character(made, into);
        copy.NoteCollider();
        return copy;
    }

    /// <summary>Takes another's state and moveset, and stays in its own world.</summary>
    public void CopyFrom(Character other)
    {
        Check(surefoot_character_assign(Handle, Need(other, nameof(other)).Handle));
        NoteCollider();
    }

    /// <summary>Its state, without its moveset, as bytes that are the same on every machine.</summary>
    public byte[] Save() => Bytes((buffer, capacity, size) => surefoot_character_save(Handle, buffer, capacity, size));

    /// <summary>Reads what <see cref="Save"/> wrote. It throws on bytes that are cut short or altered.</summary>
    public void Load(ReadOnlySpan<byte> bytes)
    {
        fixed (byte* first = bytes)
        {
            Check(surefoot_character_load(Handle, first, (nuint)bytes.Length));
        }
        NoteCollider();
    }

    private protected override void Closed() => world?.Bodies.Remove(ownCollider);

    private static Handle Create(World world, Tuning tuning, Vec2 position)
    {
        Check(surefoot_character_create(world.Handle, tuning.Handle, position.X, position.Y, out Handle made));
        return made;
    }

    private static Handle Spawn(World world, Moveset moveset, Vec2 position, uint mask)
    {
        Check(surefoot_character_spawn(world.Handle, moveset.Handle, position.X, position.Y, mask, out Handle made));
        return made;
    }

    private void NoteCollider()
    {
        ColliderId now = State.Collider;
        if (world is not null && now != ownCollider)
        {
            world.Bodies.Remove(ownCollider);
            ownCollider = now != default && world.Bodies.TryAdd(now, this) ? now : default;
        }
    }
}
