using Surefoot;

namespace Consumer;

// The other abilities of examples/abilities, without the events that no hash covers.

internal static class Measures
{
    public static double Tile(this AbilityContext context) => context.GetSetting("tile_size")!.Value;

    public static double Gravity(this AbilityContext context) => context.GetSetting("fall.gravity") ?? 0;

    public static Vec2 Chest(this AbilityContext context) =>
        context.Position with { Y = context.Position.Y - (context.Down * context.Size.Y / 2) };

    /// <summary>Counts a timer down by one step. Half a step of slack keeps rounding from adding one.</summary>
    public static double CountedDown(this AbilityContext context, double left) =>
        left > 1.5 * context.Seconds ? left - context.Seconds : 0;
}

internal sealed class Melee : Ability
{
    private const double RecoverySeconds = 0.1;
    private const int SlashLeft = 0;
    private const int SlashIsDown = 1;

    public override string Name => "melee";

    public override int MemorySize => 2;

    public override InputButtons Buttons => StepInput.UserButton(1);

    public override void Before(AbilityContext context)
    {
        Span<double> memory = context.Memory;
        memory[SlashLeft] = context.CountedDown(memory[SlashLeft]);
        if (memory[SlashLeft] == 0)
        {
            bool slashes = context.Input.IsPressed(Buttons);
            memory[SlashLeft] = slashes ? 0.2 + RecoverySeconds : 0;
            memory[SlashIsDown] = slashes && context.Input.IsHeld(InputButtons.Down) && !context.Grounded ? 1 : 0;
        }
        if (BladeIsOut(context))
        {
            context.Veto(CharacterAction.Dash);
        }
    }

    public override void After(AbilityContext context)
    {
        var half = new Vec2(context.Size.X, 1.25 * context.Tile() / 2);
        Vec2 middle = context.Position + new Vec2(0, context.Down * half.Y);
        if (BladeIsOut(context) && context.Memory[SlashIsDown] != 0
            && context.Overlap(new Box(middle - half, middle + half), Kinds.Hazard) is not null)
        {
            context.Velocity.Y = -context.Down * Math.Sqrt(2 * context.Gravity() * 3 * context.Tile());
            context.Refill();
            context.Memory[SlashLeft] = RecoverySeconds;
        }
    }

    private static bool BladeIsOut(AbilityContext context) =>
        context.Memory[SlashLeft] > RecoverySeconds + (0.5 / context.GetSetting("step_rate"));
}

internal sealed class Shoot : Ability
{
    public override string Name => "shoot";

    public override int MemorySize => 2;

    public override void After(AbilityContext context)
    {
        ref double reload = ref context.Memory[0];
        reload = context.CountedDown(reload);
        if (reload == 0 && context.Input.IsHeld(StepInput.UserButton(2)))
        {
            double range = 12 * context.Tile();
            Hit? hit = context.CastRay(context.Chest(), new Vec2(context.Facing * range, 0));
            reload = 0.25;
            context.Memory[1] = context.Facing * (hit?.Fraction * range ?? range);
        }
    }
}

internal sealed class PowerButton : Ability
{
    public override string Name => "power_up";
}
