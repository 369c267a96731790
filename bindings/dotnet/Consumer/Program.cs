// Plays a map, and replays the pinned recordings, whose hashes were made in C++.
using System.Runtime.InteropServices;
using Consumer;
using Surefoot;

using var level = Level.Load(args[0]);
using var tuning = new Tuning("nimble") { Jump = { Height = 3.5 } };
using var game = new Game(level, tuning);

double highest = level.Spawn.Y;
for (int step = 0; step < 60; step++)
{
    game.Step(step < 5 ? InputButtons.None : InputButtons.Jump);
    highest = Math.Min(highest, game.Player.State.Position.Y);
}
double tilesJumped = (level.Spawn.Y - highest) / level.TileSize;

Ability[] abilities = [new Grapple(), new Melee(), new Shoot(), new PowerButton()];
// The duo's recording needs that example's logic, which exists only in C++.
string[] pinned = [.. Directory.GetFiles(args[1], "*.sfrec").Where(file => Path.GetFileName(file) != "duo.sfrec")];
foreach (string file in pinned)
{
    using var recording = Recording.Load(File.ReadAllBytes(file), abilities);
    recording.Verify();
}

Console.WriteLine(FormattableString.Invariant(
    $"{RuntimeInformation.FrameworkDescription}: jumped {tilesJumped:F3} tiles, and {pinned.Length} recordings give their hashes"));
return Math.Abs(tilesJumped - 3.5) < 1e-3 && pinned.Length > 0 ? 0 : 1;
