using Surefoot;

namespace Consumer;

/// <summary>The swinging grapple of examples/abilities, which gives the same bits in C#.</summary>
internal sealed class Grapple : Ability
{
    // These are in tiles and seconds.
    private const double LongestRope = 9;
    private const double ShortestRope = 1.5;
    private const double ReelSpeed = 5;
    private const double PumpAcceleration = 10;

    // These are places in its memory.
    private const int RopeLength = 0;
    private const int AnchorX = 1;
    private const int AnchorY = 2;

    public override string Name => "grapple";

    public override int MemorySize => 3;

    public override InputButtons Buttons => StepInput.UserButton(0);

    public override void Before(AbilityContext context)
    {
        if (context.Input.IsPressed(Buttons) && !context.Outranked)
        {
            ThrowHook(context);
        }
        if (context.Memory[RopeLength] == 0)
        {
            return;
        }
        if (MustLetGo(context))
        {
            context.Memory[RopeLength] = 0;
        }
        else if (context.Grounded)
        {
            context.Memory[RopeLength] = ToAnchor(context).Length;
        }
        else
        {
            context.TakeControl();
            Swing(context);
        }
    }

    private static Vec2 ToAnchor(AbilityContext context) =>
        new Vec2(context.Memory[AnchorX], context.Memory[AnchorY]) - context.Chest();

    private static void ThrowHook(AbilityContext context)
    {
        double up = -context.Down;
        Vec2 aim = context.Input.IsHeld(InputButtons.Up) ? new(0, up) : new(0.6 * context.Facing, 0.8 * up);
        Vec2 from = context.Chest();
        Vec2 reach = aim * (LongestRope * context.Tile());
        if (context.CastRay(from, reach) is not Hit hit || hit.Velocity != default)
        {
            return;
        }
        Vec2 rope = reach * hit.Fraction;
        context.Memory[RopeLength] = rope.Length;
        context.Memory[AnchorX] = from.X + rope.X;
        context.Memory[AnchorY] = from.Y + rope.Y;
        context.Refill();
    }

    private static void Swing(AbilityContext context)
    {
        double tile = context.Tile();
        double dt = context.Seconds;
        ref double rope = ref context.Memory[RopeLength];
        rope -= context.Input.Stick.Y * ReelSpeed * tile * dt;
        rope = Math.Clamp(rope, ShortestRope * tile, LongestRope * tile);
        rope = Math.Max(rope, ToAnchor(context).Length - (ReelSpeed * tile * dt));

        context.Velocity.X += context.Input.Stick.X * PumpAcceleration * tile * dt;
        context.Velocity.Y += context.Gravity() * context.Down * dt;
        Vec2 pull = ToAnchor(context) - (context.Velocity * dt);
        if (pull.Length > rope)
        {
            context.Velocity += pull * ((pull.Length - rope) / pull.Length / dt);
        }
    }

    private bool MustLetGo(AbilityContext context)
    {
        bool jumpsOff = !context.Grounded && context.Input.IsPressed(InputButtons.Jump);
        double tile = context.Tile();
        return !context.Input.IsHeld(Buttons) || jumpsOff || context.Outranked
            || ToAnchor(context).Length > Math.Min(context.Memory[RopeLength], LongestRope * tile) + tile
            || context.CastRay(context.Chest(), ToAnchor(context) * 1.01) is not { Fraction: >= 0.9 };
    }
}
