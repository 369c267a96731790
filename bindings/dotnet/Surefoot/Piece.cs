using static Surefoot.Native;

namespace Surefoot;

/// <summary>A stop on a platform's path.</summary>
/// <param name="At">Where the platform's position goes.</param>
/// <param name="Pause">Seconds to wait here, at the start too.</param>
public record struct Waypoint(Vec2 At, double Pause = 0);

/// <summary>A shape of a material. With waypoints, a spin or a pivot it is a platform.</summary>
public sealed class Piece
{
    private readonly Vec2[] points;

    /// <summary>A simple polygon in either winding, or a segment. A platform's points are relative to its position.</summary>
    public Piece(params Vec2[] points) => this.points = [.. Need(points, nameof(points))];

    /// <summary>A rectangle.</summary>
    public Piece(Box box)
        : this(box.Min, new Vec2(box.Max.X, box.Min.Y), box.Max, new Vec2(box.Min.X, box.Max.Y))
    {
    }

    /// <summary>Null means plain and solid.</summary>
    public SurfaceMaterial? Material { get; set; }

    /// <summary>The last point does not join the first, and there is no inside.</summary>
    public bool IsOpen { get; set; }

    /// <summary>With two or more, it travels by itself. With one, it waits there for you to move it.</summary>
    public IList<Waypoint> Waypoints { get; } = [];

    /// <summary>Along its path, in units per second.</summary>
    public double Speed { get; set; }

    /// <summary>What it does at the end of its path.</summary>
    public PathMode Mode { get; set; }

    /// <summary>From 0, for a steady speed, to 1, for slowing to rest at each waypoint.</summary>
    public double Easing { get; set; }

    /// <summary>In a game, it travels only while the flag of this name is on.</summary>
    public string? MovesWhen { get; set; }

    /// <summary>It turns at this rate, clockwise on the screen.</summary>
    public double SpinDegreesPerSecond { get; set; }

    /// <summary>What it turns about, relative to its position. Null means the middle of its bounds.</summary>
    public Vec2? Pivot { get; set; }

    /// <summary>Above 0, it swings this far to each side like a pendulum.</summary>
    public double SwingDegrees { get; set; }

    internal unsafe surefoot_piece ToNative(Arena arena)
    {
        var path = new surefoot_path
        {
            waypoints = arena.Pin(Waypoints.ToArray()),
            waypoint_count = (nuint)Waypoints.Count,
            speed = Speed,
            mode = (int)Mode,
        };
        return Sized<surefoot_piece>() with
        {
            points = arena.Pin(points),
            point_count = (nuint)points.Length,
            open = Flag(IsOpen),
            material = SurfaceMaterial.ToNative(Material, arena),
            path = Waypoints.Count > 0 ? arena.Copy(path) : null,
            easing = Easing,
            moves_when = arena.Text(MovesWhen),
            spin_degrees_per_second = SpinDegreesPerSecond,
            pivot = Pivot is Vec2 pivot ? arena.Copy(pivot) : null,
            swing_degrees = SwingDegrees,
        };
    }
}
