using static Surefoot.Native;

namespace Surefoot;

/// <summary>A goal or a pickup that the checker looked for.</summary>
public sealed unsafe class Target
{
    internal Target(in surefoot_target raw, Route? route)
    {
        Name = Text(raw.name);
        Kind = (MarkerKind)raw.kind;
        Level = (int)raw.level;
        Marker = (int)raw.marker;
        Area = raw.area;
        Route = route;
        Explanation = Text(raw.explanation);
        Obstacle = (Obstacle)raw.obstacle;
        Flag = Text(raw.flag);
        Closest = double.IsNaN(raw.distance) ? null : raw.closest;
        Suggestion = double.IsNaN(raw.suggested_value) ? null : (Text(raw.suggested_setting), raw.suggested_value);
    }

    /// <summary>It is unique within a report.</summary>
    public string Name { get; }

    /// <summary>Whether it is a goal or a pickup.</summary>
    public MarkerKind Kind { get; }

    /// <summary>The index of its level.</summary>
    public int Level { get; }

    /// <summary>Its index among that level's markers.</summary>
    public int Marker { get; }

    /// <summary>Where it is.</summary>
    public Box Area { get; }

    /// <summary>A way to it. Null means that none was found, which does not prove that there is none.</summary>
    public Route? Route { get; }

    /// <summary>For one that was not found: all that is known of the cause, for people.</summary>
    public string Explanation { get; }

    /// <summary>For one that was not found: the kind of cause.</summary>
    public Obstacle Obstacle { get; }

    /// <summary>For one that is locked: the flag that it waits for.</summary>
    public string Flag { get; }

    /// <summary>For one that was not found: where the feet came nearest, unless its level was never entered.</summary>
    public Vec2? Closest { get; }

    /// <summary>A small change of one setting with which a search reached it.</summary>
    public (string Setting, double Value)? Suggestion { get; }
}
