using static Surefoot.Native;

namespace Surefoot;

/// <summary>A box with Surefoot's collision and a motor of your own.</summary>
public sealed unsafe class Mover
{
    private surefoot_mover raw;

    /// <summary>Makes a box with the middle of its feet at <paramref name="position"/>.</summary>
    public Mover(Vec2 position, Vec2 size)
    {
        surefoot_mover defaults;
        Check(surefoot_mover_defaults(&defaults, (nuint)sizeof(surefoot_mover)));
        raw = defaults with { position = position, size = size };
    }

    /// <summary>The middle of the feet.</summary>
    public ref Vec2 Position => ref raw.position;

    /// <summary>In units per second, relative to the ground while on it.</summary>
    public ref Vec2 Velocity => ref raw.velocity;

    /// <summary>Its width and height.</summary>
    public ref Vec2 Size => ref raw.size;

    /// <summary>Steeper ground is slid down.</summary>
    public ref double MaxSlopeDegrees => ref raw.max_slope_degrees;

    /// <summary>The highest step that it walks up.</summary>
    public ref double StepUp => ref raw.step_up;

    /// <summary>The deepest step that it walks down without falling.</summary>
    public ref double Snap => ref raw.snap;

    /// <summary>The layers that it meets.</summary>
    public ref uint Mask => ref raw.mask;

    /// <summary>Whether the last move ended on the ground.</summary>
    public bool Grounded => raw.grounded != 0;

    /// <summary>Whether that ground is one that it can drop through.</summary>
    public bool OnOneWay => raw.on_one_way != 0;

    /// <summary>Whether a ceiling stopped the last move.</summary>
    public bool Ceiling => raw.ceiling != 0;

    /// <summary>This is -1 or 1 if a wall stopped the last move, and otherwise 0.</summary>
    public int Wall => raw.wall;

    /// <summary>Whether it is inside something, with no way out near enough. It then stays still.</summary>
    public bool Embedded => raw.embedded != 0;

    /// <summary>Whether a platform has closed on it. It then stays still.</summary>
    public bool Crushed => raw.crushed != 0;

    /// <summary>What it stands on.</summary>
    public ColliderId Ground => raw.ground;

    /// <summary>The tag of that ground.</summary>
    public uint GroundTag => raw.ground_tag;

    /// <summary>The normal of that ground.</summary>
    public Vec2 GroundNormal => raw.ground_normal;

    /// <summary>The velocity of its platform, plus that of a conveyor.</summary>
    public Vec2 GroundVelocity => raw.ground_velocity;

    /// <summary>
    /// Moves the box through one step, after <see cref="World.Step"/>. Platforms carry and push it, and
    /// it then travels and loses its velocity into whatever it meets.
    /// </summary>
    /// <param name="world">The world to move in.</param>
    /// <param name="drop">Drop through the one-way ground that it stands on.</param>
    public void MoveAndSlide(World world, bool drop = false)
    {
        raw.drop = Flag(drop);
        fixed (surefoot_mover* mover = &raw)
        {
            Check(surefoot_move_and_slide(Need(world, nameof(world)).Handle, mover));
        }
    }

    /// <summary>Becomes the same as another box. Use it both to take a snapshot and to roll back.</summary>
    public void CopyFrom(Mover other) => raw = Need(other, nameof(other)).raw;
}
