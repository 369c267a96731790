using Surefoot;

namespace MonoGameSample;

/// <summary>Lifts the player while its button is held, for half a second in each flight.</summary>
internal sealed class Jetpack : Ability
{
    public override string Name => "jetpack";

    public override int MemorySize => 1;

    public override InputButtons Buttons => InputButtons.User;

    public override void After(AbilityContext context)
    {
        ref double secondsUsed = ref context.Memory[0];
        secondsUsed = context.Grounded ? 0 : secondsUsed;
        if (context.Input.IsHeld(Buttons) && secondsUsed < 0.5)
        {
            secondsUsed += context.Seconds;
            context.Velocity.Y = -context.Down * 12 * context.GetSetting("tile_size")!.Value;
        }
    }
}
