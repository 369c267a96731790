namespace Surefoot;

/// <summary>Plays a game by itself, to find a way to every goal and pickup.</summary>
public static unsafe class Checker
{
    /// <summary>Searches for the first player from the game's present moment, on a copy.</summary>
    public static Report Check(Game game, CheckOptions? options = null)
    {
        options ??= new CheckOptions();
        using var arena = new Arena();
        using var search = new RunningSearch(options.Budget);
        var raw = Native.Sized<surefoot_check_options>() with
        {
            budget = arena.Copy(search.ToNative()),
            resolution = options.Resolution,
            traps = Native.Flag(options.Traps),
            targets_only = Native.Flag(options.TargetsOnly),
            suggestions = Native.Flag(options.Suggestions),
            earlier = arena.Keep(options.Earlier?.Handle ?? Handle.None),
        };
        search.Conclude(Native.surefoot_check(Native.Need(game, nameof(game)).Handle, &raw, out Handle made));
        return new Report(made);
    }
}

/// <summary>Choices for <see cref="Checker.Check"/>.</summary>
public sealed class CheckOptions
{
    /// <summary>What the search may spend. One that runs out still gives a report.</summary>
    public Budget Budget { get; set; } = new();

    /// <summary>In tiles, from 0.1 to 4. States in one cell of this size that move alike count as one.</summary>
    public double Resolution { get; set; } = 1;

    /// <summary>Look for places and states from which no goal can be reached.</summary>
    public bool Traps { get; set; } = true;

    /// <summary>End once every target is reached.</summary>
    public bool TargetsOnly { get; set; }

    /// <summary>For a target that is not found, try small changes of the main settings.</summary>
    public bool Suggestions { get; set; } = true;

    /// <summary>The moves that this report found are tried first, which is quicker after an edit.</summary>
    public Report? Earlier { get; set; }
}
