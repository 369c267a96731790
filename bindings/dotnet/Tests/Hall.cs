namespace Tests;

/// <summary>
/// A floor from x = 0 to 40 whose top is at y = 0, with the spawn at x = 2. The player is 1 by 1,
/// steers at once, runs 0.1 a step and jumps 2 high.
/// </summary>
internal static class Hall
{
    public static Tuning Tuning() => new(null)
    {
        Body = { Width = 1, Height = 1 },
        Run = { Speed = 6 },
        Jump = { Height = 2 },
        Fall = { Gravity = 36 },
    };

    public static Level Level()
    {
        var level = new Level(new Vec2(2, 0));
        level.Add(new Piece(new Box(0, 0, 40, 1)));
        return level;
    }

    /// <summary>A key at x = 5 opens a gate at x = 10, behind which is the goal at x = 15.</summary>
    public static Level LevelWithGate()
    {
        Level level = Level();
        level.Add(new Piece(new Box(10, -8, 1, 8)) { Material = new() { Unless = "red" } });
        level.Add(new Marker(MarkerKind.Pickup, new Box(5, -1, 1, 1)) { Name = "key", Sets = "red" });
        level.Add(new Marker(MarkerKind.Goal, new Box(15, -1, 1, 1)));
        return level;
    }

    public static List<CharacterEvent> Run(this Game game, int steps, StepInput input = default)
    {
        var events = new List<CharacterEvent>();
        for (int i = 0; i < steps; i++)
        {
            events.AddRange(game.Step(input));
        }
        return events;
    }
}

/// <summary>While its button is held, the body rises at 3 tiles a second, and counts the steps.</summary>
internal sealed class Hover : Ability
{
    public override string Name => "hover";

    public override int MemorySize => 1;

    public override void Before(AbilityContext context)
    {
        if (context.Input.IsHeld(InputButtons.User))
        {
            context.TakeControl();
            context.Velocity = new Vec2(context.Look.X, -3);
            context.Emit(7, ++context.Memory[0]);
        }
    }
}

internal sealed class Scripted(Action<AbilityContext> before, bool threadSafe = false) : Ability
{
    public override string Name => "scripted";

    public override bool IsThreadSafe => threadSafe;

    public override void Before(AbilityContext context) => before(context);
}

internal sealed class ScriptedLogic(Action<LogicContext> step) : Logic
{
    public override string Name => "rules";

    public override int MemorySize => 1;

    public override void OnStep(LogicContext context) => step(context);
}
