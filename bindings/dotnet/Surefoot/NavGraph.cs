using static Surefoot.Native;

namespace Surefoot;

/// <summary>
/// The ground of a world and the moves between its stretches, each found by playing it. Build one for
/// a whole crowd, and again when the geometry or the tuning changes.
/// </summary>
public sealed unsafe class NavGraph : NativeObject
{
    /// <summary>Covers an area of a character's world, for characters that move like it. It throws if the budget runs out.</summary>
    public NavGraph(Character character, Box area, Budget? budget = null)
        : base(Create(Need(character, nameof(character)), area, budget))
    {
    }

    /// <summary>Whether moves lead from the ground nearest to one place to that nearest to another.</summary>
    public bool Connects(World world, Vec2 from, Vec2 to)
    {
        int connects;
        Check(surefoot_nav_graph_connects(Handle, Need(world, nameof(world)).Handle, &from, &to, &connects));
        return connects != 0;
    }

    private static Handle Create(Character character, Box area, Budget? budget)
    {
        using var search = new RunningSearch(budget);
        surefoot_budget raw = search.ToNative();
        search.Conclude(surefoot_nav_graph_create(character.Handle, &area, &raw, out Handle made));
        return made;
    }
}
