using System.Text;

namespace Surefoot;

/// <summary>Choices for <see cref="Level.Load"/>.</summary>
public sealed class LevelOptions
{
    /// <summary>Picks one level of a world or a project.</summary>
    public string? Name { get; set; }

    /// <summary>A rules file. Null means NAME.rules.json beside the map, if it is there.</summary>
    public string? Rules { get; set; }

    /// <summary>Leaves out the levels that its doors lead to.</summary>
    public bool Alone { get; set; }

    /// <summary>
    /// Returns a file's bytes. If that is not there, it returns null or throws a
    /// <see cref="FileNotFoundException"/>. With it, nothing is read from the disk. It gets the level's
    /// own path, and those of its tilesets, images, rules and other levels.
    /// </summary>
    public Func<string, byte[]?>? ReadFile { get; set; }

    /// <summary>
    /// With <see cref="ReadFile"/>, returns the names in a folder. It serves only to find a Tiled
    /// project, a world's maps by pattern, and names written in the wrong letter case.
    /// </summary>
    public Func<string, IEnumerable<string>>? ListFolder { get; set; }

    internal byte[] Listing(string folder) => Encoding.UTF8.GetBytes(string.Join('\n', ListFolder!(folder)));
}
