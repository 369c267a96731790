namespace Surefoot;

/// <summary>What the player does during one step.</summary>
/// <param name="Held">The buttons that are down. One that was up in the step before is a press.</param>
/// <param name="Pressed">Presses that <c>Held</c> does not show. Only a <see cref="Clock"/> needs it.</param>
/// <param name="Stick">From -1 to 1: x right, y up. A direction button overrides its axis.</param>
public record struct StepInput(InputButtons Held, InputButtons Pressed = InputButtons.None, Vec2 Stick = default)
{
    /// <summary>An input that holds these buttons.</summary>
    public static implicit operator StepInput(InputButtons held) => new(held);

    /// <summary>One of the 16 buttons for your own abilities, counted from 0.</summary>
    public static InputButtons UserButton(int index) => index is >= 0 and < 16
        ? (InputButtons)((int)InputButtons.User << index)
        : throw new ArgumentOutOfRangeException(nameof(index), index, "There are 16 buttons of your own.");

    /// <summary>Whether any of these buttons is down. Unlike <see cref="Enum.HasFlag"/> on Mono, it makes no garbage.</summary>
    public readonly bool IsHeld(InputButtons buttons) => (Held & buttons) != 0;

    /// <summary>Whether any of these buttons is among <see cref="Pressed"/>.</summary>
    public readonly bool IsPressed(InputButtons buttons) => (Pressed & buttons) != 0;

    internal static void CheckLooks(ReadOnlySpan<StepInput> inputs, ReadOnlySpan<Vec2> looks)
    {
        if (!looks.IsEmpty && looks.Length != inputs.Length)
        {
            throw new ArgumentException($"There are {inputs.Length} inputs, but {looks.Length} looks.", nameof(looks));
        }
    }
}
