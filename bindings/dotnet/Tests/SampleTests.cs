using System.Diagnostics;

namespace Tests;

/// <summary>Plays the MonoGame sample in its window, with real keys. It needs an X display and xdotool.</summary>
public class SampleTests
{
    [Fact]
    public void TheKeyAndTheJetpackLeadToTheFlag()
    {
        using Process sample = Process.Start(Path.Combine(AppContext.BaseDirectory, "MonoGameSample"));
        try
        {
            Eventually(() => HasTitle("find the key"), "The sample opened no window.");
            Xdotool("search", "--name", "^Cave", "windowfocus", "--sync");
            Xdotool("keydown", "Right");
            Eventually(() => HasTitle("reach the flag"), "Running to the right did not collect the key.");
            Eventually(() => FiresJetpack() && HasTitle("you win"), "The jetpack did not reach the flag.");
        }
        finally
        {
            sample.Kill();
        }
    }

    private static void Eventually(Func<bool> condition, string failure) =>
        Assert.True(SpinWait.SpinUntil(condition, TimeSpan.FromMinutes(1)), failure);

    private static bool HasTitle(string title) => Xdotool("search", "--name", $"^Cave: {title}$");

    private static bool FiresJetpack() => Xdotool("keydown", "z", "sleep", "0.7", "keyup", "z", "sleep", "0.7");

    private static bool Xdotool(params string[] arguments)
    {
        using Process tool = Process.Start(new ProcessStartInfo("xdotool", arguments) { RedirectStandardOutput = true })!;
        tool.WaitForExit();
        return tool.ExitCode == 0;
    }
}
