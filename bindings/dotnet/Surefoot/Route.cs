using static Surefoot.Native;

namespace Surefoot;

/// <summary>A way that the checker found and has replayed. It can be read until its report is disposed.</summary>
public sealed unsafe class Route
{
    private readonly Report report;
    private readonly int index;

    internal Route(Report report, int index)
    {
        this.report = report;
        this.index = index;
    }

    /// <summary>What it does that changes where the player can go, in order.</summary>
    public Milestone[] GetMilestones()
    {
        Milestone[] milestones = Array.ConvertAll(
            List(
                (items, capacity, count) => surefoot_report_get_milestones(report.Handle, index, items, capacity, count),
                Sized<surefoot_milestone>()),
            raw => new Milestone(raw));
        // The text belongs to the report.
        GC.KeepAlive(report);
        return milestones;
    }

    /// <summary>Its jumps and dashes, each with how much sooner or later it still works.</summary>
    public Press[] GetPresses() => Array.ConvertAll(
        List(
            (items, capacity, count) => surefoot_report_get_presses(report.Handle, index, items, capacity, count),
            Sized<surefoot_press>()),
        raw => new Press(raw));

    /// <summary>Where the feet are at each step while they are in one level.</summary>
    public Vec2[] GetPath(int level = 0) => List<Vec2>((points, capacity, count) =>
        surefoot_report_get_path(report.Handle, index, Index(level, nameof(level)), points, capacity, count));

    /// <summary>A recording of it, to replay or to save.</summary>
    public Recording CopyRecording()
    {
        Check(surefoot_report_copy_recording(report.Handle, index, out Handle made));
        return new Recording(made);
    }
}
