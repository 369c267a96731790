using static Surefoot.Native;

namespace Surefoot;

// What the generated values offer besides their fields.

public readonly unsafe partial struct CharacterEvent
{
    /// <summary>For <c>Started</c> and <c>Ended</c>: which action.</summary>
    public CharacterAction Action => (CharacterAction)Detail;

    /// <summary>For <c>Jump</c>: which kind of jump.</summary>
    public JumpKind JumpKind => (JumpKind)Detail;

    /// <summary>For <c>RefusedJump</c> and <c>RefusedDash</c>: why the press did nothing.</summary>
    public Refusal Refusal => (Refusal)Detail;

    /// <summary>For <c>EnterZone</c> and <c>LeaveZone</c>: the kind of zone.</summary>
    public Kinds Zone => (Kinds)Detail;

    /// <summary>For <c>Death</c>: its cause.</summary>
    public DeathCause DeathCause => (DeathCause)Detail;

    /// <summary>For people, such as "jump pressed 2 steps after coyote time ended".</summary>
    public override string ToString()
    {
        using var arena = new Arena();
        surefoot_event* raw = arena.Copy(Raw.@event);
        return Text((buffer, capacity, size) => surefoot_event_describe(raw, buffer, capacity, size));
    }
}

public readonly partial struct CharacterPose
{
    /// <summary>Where to draw the feet, for <see cref="Clock.Alpha"/>.</summary>
    public Vec2 DrawnPosition(double alpha) => Previous + ((Position - Previous) * alpha);
}

public readonly partial struct CharacterState
{
    /// <inheritdoc/>
    public override string ToString() => $"{Action} at {Position}, moving at {Velocity}";

    /// <summary>Where to draw the feet, for <see cref="Clock.Alpha"/>.</summary>
    public Vec2 DrawnPosition(double alpha) => Previous + ((Position - Previous) * alpha);
}

public readonly partial struct Hit
{
    /// <inheritdoc/>
    public override string ToString() => $"{Surface.Kind} at {Point}, facing {Normal}";

    internal static Hit? IfAny(in surefoot_hit_details raw) => raw.hit.collider == default ? null : new Hit(raw);
}
