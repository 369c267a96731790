using static Surefoot.Native;

namespace Surefoot;

/// <summary>
/// What an ability sees and may change during a step, in the world's coordinates. For a body on its
/// side the world is shown turned with it, so that gravity is always along y.
/// </summary>
public readonly unsafe ref struct AbilityContext
{
    private readonly surefoot_ability_context* raw;

    internal AbilityContext(surefoot_ability_context* raw) => this.raw = raw;

    /// <summary>The length of a step.</summary>
    public double Seconds => raw->seconds;

    /// <summary>This step's input. Its <c>Pressed</c> holds every press of the step.</summary>
    public StepInput Input => raw->input;

    /// <summary>A second stick, which only abilities read.</summary>
    public Vec2 Look => raw->look;

    /// <summary>The middle of the feet.</summary>
    public Vec2 Position => raw->position;

    /// <summary>The body's width and height.</summary>
    public Vec2 Size => raw->size;

    /// <summary>The normal of the ground, while it is on any.</summary>
    public Vec2 GroundNormal => raw->ground_normal;

    /// <summary>The velocity of its platform, plus that of a conveyor.</summary>
    public Vec2 GroundVelocity => raw->ground_velocity;

    /// <summary>The tag of the ground.</summary>
    public uint GroundTag => raw->ground_tag;

    /// <summary>What it did in the last step.</summary>
    public CharacterAction Action => (CharacterAction)raw->action;

    /// <summary>This is -1 or 1.</summary>
    public int Facing => raw->facing;

    /// <summary>The sign of y along which it falls.</summary>
    public int Down => raw->down;

    /// <summary>How many quarter turns the world is shown turned by.</summary>
    public int Quarters => raw->quarters;

    /// <summary>Whether it is on the ground.</summary>
    public bool Grounded => raw->grounded != 0;

    /// <summary>This is -1 or 1 if a wall stopped the last move, and otherwise 0.</summary>
    public int Wall => raw->wall;

    /// <summary>Whether a ceiling stopped the last move.</summary>
    public bool Ceiling => raw->ceiling != 0;

    /// <summary>The kinds of zone that it is in.</summary>
    public Kinds Zones => (Kinds)raw->zones;

    /// <summary>The index of the modifier in force, or -1.</summary>
    public int Modifier => raw->modifier;

    /// <summary>Whether <see cref="Action"/> is <c>Custom</c> because of this ability.</summary>
    public bool HadControl => raw->had_control != 0;

    /// <summary>Whether an ability earlier in the moveset has control.</summary>
    public bool Outranked => raw->outranked != 0;

    /// <summary>The ability's own numbers, which are zero at first. They are saved with the character.</summary>
    public Span<double> Memory => new(raw->memory, (int)raw->memory_size);

    /// <summary>In units per second. Change it to move the body.</summary>
    public ref Vec2 Velocity => ref raw->velocity;

    /// <summary>In <c>Before</c>, replaces every built-in move for this step, and gravity too.</summary>
    public void TakeControl() => raw->take_control = 1;

    /// <summary>In <c>Before</c>, keeps a built-in action from starting or going on in this step.</summary>
    public void Veto(CharacterAction action) => raw->vetoed |= Bit(action);

    /// <summary>Gives back the air jumps and dashes.</summary>
    public void Refill() => raw->refill = 1;

    /// <summary>Reports an event of the type <c>Custom</c>, whose <c>Detail</c> is the ability's index.</summary>
    public void Emit(uint tag, double value = 0) => Check(surefoot_ability_emit(raw, tag, value));

    /// <summary>A setting of the tuning in force, in the world's units, with gravity and jump speed solved.</summary>
    public double? GetSetting(string name)
    {
        double value;
        Check(surefoot_ability_get_setting(raw, name, &value));
        return Optional(value);
    }

    /// <summary>Sweeps the body, starting <paramref name="offset"/> away from where it is.</summary>
    public Hit? Cast(Vec2 displacement, Vec2 offset = default)
    {
        var hit = Sized<surefoot_hit_details>();
        Check(surefoot_ability_cast(raw, offset.X, offset.Y, displacement.X, displacement.Y, &hit));
        return Hit.IfAny(hit);
    }

    /// <summary>Casts a ray.</summary>
    public Hit? CastRay(Vec2 from, Vec2 displacement)
    {
        var hit = Sized<surefoot_hit_details>();
        Check(surefoot_ability_cast_ray(raw, from.X, from.Y, displacement.X, displacement.Y, &hit));
        return Hit.IfAny(hit);
    }

    /// <summary>The bounds of the tiles and shapes of these kinds that overlap the box, if any do.</summary>
    public Box? Overlap(Box box, Kinds kinds)
    {
        int found;
        Box bounds = default;
        Check(surefoot_ability_overlap(raw, &box, (uint)kinds, &found, &bounds));
        return found != 0 ? bounds : null;
    }

    /// <summary>Writes as many as fit of the zones that overlap the box, and returns how many there are, up to 16.</summary>
    public int FindZones(Box box, Kinds kinds, Span<Zone> found)
    {
        nuint count;
        found.Fill(new Zone(Sized<surefoot_zone>()));
        fixed (Zone* first = found)
        {
            Check(surefoot_ability_find_zones(raw, &box, (uint)kinds, (surefoot_zone*)first, (nuint)found.Length, &count));
        }
        return (int)count;
    }

    /// <summary>Moves the body now, as far as the way is free, without changing its velocity.</summary>
    public void Nudge(Vec2 displacement) => Check(surefoot_ability_nudge(raw, displacement.X, displacement.Y));

    /// <summary>Changes the body's size about its feet. With no room it returns false, and nothing changes.</summary>
    public bool TryResize(Vec2 size)
    {
        int fits;
        Check(surefoot_ability_resize(raw, size.X, size.Y, &fits));
        return fits != 0;
    }
}
