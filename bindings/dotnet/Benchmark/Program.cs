// Runs the workload of crowd/surefoot_nimble from C#, in turns with that benchmark itself.
// The arguments are the surefoot-bench program and the folder bench/data.
using System.Diagnostics;
using System.Globalization;
using System.Text.Json.Nodes;
using Surefoot;

const int Steps = 600;
const int Rounds = 9;

using var level = Level.Load(Path.Combine(args[1], "crowd.level.json"));
using var tuning = new Tuning("nimble") { Body = { Width = 0.8, Height = 1.8 }, Run = { Speed = 8 } };
Vec2[] spawns = [.. File.ReadLines(Path.Combine(args[1], "crowd.spawns.csv")).Skip(1)
    .Select(line => Array.ConvertAll(line.Split(','), text => double.Parse(text, CultureInfo.InvariantCulture)))
    .Select(numbers => new Vec2(numbers[0], numbers[1]))];
StepInput[] inputs = MakeInputs(spawns.Length);

var ratios = new List<double>();
long garbage = 0;
for (int round = 0; round < Rounds; round++)
{
    (double own, double tiles, long bytes) = RunInCSharp();
    (double peer, double peerTiles) = RunInCpp();
    Console.WriteLine($"C#: {own:F0} ns, {tiles:F1} tiles, {bytes} bytes; C++: {peer:F0} ns, {peerTiles:F1} tiles");
    if (Math.Abs((tiles / peerTiles) - 1) > 0.05)
    {
        throw new InvalidOperationException("The two crowds did not do the same work.");
    }
    ratios.Add(own / peer);
    garbage += bytes;
}
ratios.Sort();
Console.WriteLine($"A character's step from C# takes {ratios[Rounds / 2]:F2} times that from C++ (median), and allocates {garbage} bytes.");

// As in C++: hold left, right or nothing for 20 to 120 steps, and press jump on one step in 70.
static StepInput[] MakeInputs(int count)
{
    var random = new Random(1);
    InputButtons[] directions = [InputButtons.Left, InputButtons.Left, InputButtons.Right, InputButtons.Right, InputButtons.None];
    var made = new StepInput[count * Steps];
    for (int character = 0; character < count; character++)
    {
        for (int step = 0; step < Steps;)
        {
            InputButtons direction = directions[random.Next(directions.Length)];
            for (int end = Math.Min(Steps, step + random.Next(20, 121)); step < end; step++)
            {
                made[(step * count) + character] = direction | (random.Next(70) == 0 ? InputButtons.Jump : 0);
            }
        }
    }
    return made;
}

(double Nanoseconds, double Tiles, long Bytes) RunInCSharp()
{
    using var world = new World(level);
    using var crowd = new Crowd(world);
    Array.ForEach(spawns, spawn => crowd.Add(new Character(world, tuning, spawn)));
    double travelled = 0;
    long before = GC.GetAllocatedBytesForCurrentThread();
    long start = Stopwatch.GetTimestamp();
    for (int step = 0; step < Steps; step++)
    {
        foreach (ref readonly CharacterPose pose in crowd.Step(inputs.AsSpan(step * spawns.Length, spawns.Length)))
        {
            travelled += Math.Abs(pose.Position.X - pose.Previous.X);
        }
    }
    double nanoseconds = Stopwatch.GetElapsedTime(start).TotalNanoseconds / inputs.Length;
    long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
    crowd.Characters.ToList().ForEach(character => character.Dispose());
    return (nanoseconds, travelled / spawns.Length, bytes);
}

(double Nanoseconds, double Tiles) RunInCpp()
{
    string[] options = ["--benchmark_filter=^crowd/surefoot_nimble$", "--benchmark_format=json", "--benchmark_min_time=0.01"];
    using Process peer = Process.Start(new ProcessStartInfo(args[0], options) { RedirectStandardOutput = true })!;
    JsonNode row = JsonNode.Parse(peer.StandardOutput.ReadToEnd())!["benchmarks"]![0]!;
    return ((double)row["real_time"]! * 1e6 / inputs.Length, (double)row["tiles_travelled"]!);
}
