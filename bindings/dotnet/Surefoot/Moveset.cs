using static Surefoot.Native;

namespace Surefoot;

/// <summary>
/// All that a kind of character can do: a tuning, your own abilities, and other tunings to switch to.
/// Whatever is made from a moveset keeps what it held at that moment.
/// </summary>
public sealed unsafe class Moveset : NativeObject
{
    private int modifierCount;

    /// <summary>Copies the tuning. In a conflict between abilities, the earlier one wins.</summary>
    public Moveset(Tuning tuning, params Ability[] abilities)
        : base(Create(Need(tuning, nameof(tuning))))
    {
        foreach (Ability ability in Need(abilities, nameof(abilities)))
        {
            using var arena = new Arena();
            surefoot_ability raw = Need(ability, nameof(abilities)).ToNative(arena);
            Check(surefoot_moveset_add_ability(Handle, &raw));
        }
    }

    /// <summary>Adds another whole tuning, and returns its index for <see cref="Command.ApplyModifier"/>.</summary>
    public int AddModifier(Tuning tuning)
    {
        Check(surefoot_moveset_add_modifier(Handle, Need(tuning, nameof(tuning)).Handle));
        return modifierCount++;
    }

    private static Handle Create(Tuning tuning)
    {
        Check(surefoot_moveset_create(tuning.Handle, out Handle made));
        return made;
    }
}
