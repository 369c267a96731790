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
            Assert.True(SpinWait.SpinUntil(() => HasTitle("find the key"), TimeSpan.FromMinutes(1)));
            Xdotool("search", "--name", "^Cave", "windowfocus", "--sync");
            Xdotool("keydown", "Right");
            Assert.True(SpinWait.SpinUntil(() => HasTitle("reach the flag"), TimeSpan.FromMinutes(1)));
            Assert.True(SpinWait.SpinUntil(() => FiresJetpack() && HasTitle("you win"), TimeSpan.FromMinutes(1)));
        }
        finally
        {
            sample.Kill();
        }
    }

    private static bool HasTitle(string title) => Xdotool("search", "--name", $"^Cave: {title}$");

    private static bool FiresJetpack() => Xdotool("keydown", "z", "sleep", "0.7", "keyup", "z", "sleep", "0.7");

    private static bool Xdotool(params string[] arguments)
    {
        using Process tool = Process.Start(new ProcessStartInfo("xdotool", arguments) { RedirectStandardOutput = true })!;
        tool.WaitForExit();
        return tool.ExitCode == 0;
    }
}
