using static Surefoot.Native;

namespace Surefoot;

/// <summary>
/// A move of your own. Characters and their copies share it, so keep all that changes in
/// <see cref="AbilityContext.Memory"/>. Snapshots, recordings and the checker then work with it.
/// If it throws, its changes to the velocity and the memory are dropped, the step goes on, and the
/// call that ran it then throws.
/// </summary>
public abstract class Ability
{
    /// <summary>A recording holds this name in place of the ability.</summary>
    public abstract string Name { get; }

    /// <summary>How many numbers it keeps. The abilities of a moveset share 16.</summary>
    public virtual int MemorySize => 0;

    /// <summary>The buttons that it reads, which the checker then tries.</summary>
    public virtual InputButtons Buttons => InputButtons.None;

    /// <summary>Whether it may run on several threads at once. If not, searches use only one.</summary>
    public virtual bool IsThreadSafe => false;

    /// <summary>Runs before the built-in moves.</summary>
    public virtual void Before(AbilityContext context)
    {
    }

    /// <summary>Runs after the built-in moves, with the velocity that the body is about to move at.</summary>
    public virtual void After(AbilityContext context)
    {
    }

    /// <summary>Decides whether a wall can be held and climbed.</summary>
    /// <param name="wall">The wall.</param>
    /// <param name="soFar">The tuning's answer, as changed by earlier abilities.</param>
    public virtual bool IsClimbable(Hit wall, bool soFar) => soFar;

    /// <summary>The result must be given to the library, which releases this object when it is done.</summary>
    internal unsafe surefoot_ability ToNative(Arena arena)
    {
        var raw = Sized<surefoot_ability>();
        raw.name = arena.Text(Name);
        raw.memory_size = Index(MemorySize, nameof(MemorySize));
        raw.buttons = (uint)Buttons;
        raw.thread_safe = Flag(IsThreadSafe);
        raw.before = Callbacks.Before;
        raw.after = Callbacks.After;
        raw.climbable = Callbacks.Climbable;
        raw.release = Callbacks.Release;
        raw.user = Callbacks.Hold(this);
        return raw;
    }
}
