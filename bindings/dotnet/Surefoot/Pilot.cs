using static Surefoot.Native;

namespace Surefoot;

/// <summary>
/// Plays one character with the inputs that a player has. The same calls give the same inputs. It is
/// no part of a game's state, so a logic that uses one must be rolled back with it, and cannot be checked.
/// </summary>
public sealed unsafe class Pilot : NativeObject
{
    /// <summary>A pilot with no destination.</summary>
    public Pilot(NavGraph graph)
        : base(Create(Need(graph, nameof(graph))))
    {
    }

    private Pilot(Handle handle)
        : base(handle)
    {
    }

    /// <summary>How its journey is going.</summary>
    public PilotStatus Status
    {
        get
        {
            int status;
            Check(surefoot_pilot_get_status(Handle, &status));
            return (PilotStatus)status;
        }
    }

    /// <summary>Sets where the feet should go. To chase, call it before every step.</summary>
    /// <param name="feet">The destination.</param>
    /// <param name="tolerance">In tiles, along the ground.</param>
    public void GoTo(Vec2 feet, double tolerance = 0.25) => Check(surefoot_pilot_go_to(Handle, feet.X, feet.Y, tolerance));

    /// <summary>It finishes a move that is under way in the air, and then stands still.</summary>
    public void Stop() => Check(surefoot_pilot_stop(Handle));

    /// <summary>The input for the coming step. Call it once for each, before the world steps.</summary>
    public StepInput Next(Character character)
    {
        StepInput input;
        Check(surefoot_pilot_next(Handle, Need(character, nameof(character)).Handle, &input));
        return input;
    }

    /// <summary>Where the feet are going to be during the present move, for drawing.</summary>
    public Vec2[] GetPath() => List<Vec2>((points, capacity, count) => surefoot_pilot_get_path(Handle, points, capacity, count));

    /// <summary>A snapshot.</summary>
    public Pilot Copy()
    {
        Check(surefoot_pilot_copy(Handle, out Handle made));
        return new Pilot(made);
    }

    /// <summary>Becomes the same as another pilot. Use it both to take a snapshot and to roll back.</summary>
    public void CopyFrom(Pilot other) => Check(surefoot_pilot_assign(Handle, Need(other, nameof(other)).Handle));

    private static Handle Create(NavGraph graph)
    {
        Check(surefoot_pilot_create(graph.Handle, out Handle made));
        return made;
    }
}
