using static Surefoot.Native;

namespace Surefoot;

/// <summary>A 2D level, with y pointing down. A game or a world that is made from it keeps a copy.</summary>
public sealed unsafe class Level : NativeObject
{
    private List<Marker>? markers;
    private List<MapObject>? objects;

    /// <summary>An empty level. What you add to it is checked when a game or a world is made of it.</summary>
    public Level(Vec2 spawn, double tileSize = 1, string name = "")
        : base(Create(spawn, tileSize, name))
    {
    }

    internal Level(Handle handle)
        : base(handle)
    {
    }

    /// <summary>The name that doors know it by.</summary>
    public string Name => OwnText(Info.name);

    /// <summary>The size of a tile in the level's units, which are a map's pixels.</summary>
    public double TileSize => Info.tile_size;

    /// <summary>Where the middle of the feet starts.</summary>
    public Vec2 Spawn => Info.spawn;

    /// <summary>The map's extent, for a camera.</summary>
    public Box Bounds => Info.bounds;

    /// <summary>What loading had to say, such as that an image is missing.</summary>
    public IReadOnlyList<string> Warnings => OwnText(Info.warnings).Split('\n', StringSplitOptions.RemoveEmptyEntries);

    /// <summary>Copies of its markers. An event's <c>Tag</c> is an index into them.</summary>
    public IReadOnlyList<Marker> Markers => markers ??= [.. Enumerable.Range(0, (int)Info.marker_count).Select(ReadMarker)];

    /// <summary>Every object of its map, for placing your own enemies and scenery.</summary>
    public IReadOnlyList<MapObject> Objects => objects ??= ReadObjects();

    private surefoot_level_info Info
    {
        get
        {
            surefoot_level_info info;
            Check(surefoot_level_get_info(Handle, &info));
            return info;
        }
    }

    /// <summary>
    /// Reads a native, Tiled or LDtk file, with every level that its doors lead to. A game that is
    /// given this level gets those too.
    /// </summary>
    public static Level Load(string file, LevelOptions? options = null)
    {
        options ??= new LevelOptions();
        using var arena = new Arena();
        var raw = Sized<surefoot_level_options>() with
        {
            name = arena.Text(options.Name),
            rules = arena.Text(options.Rules),
            alone = Flag(options.Alone),
            read_file = options.ReadFile is null ? IntPtr.Zero : Callbacks.ReadFile,
            list_folder = options.ListFolder is null ? IntPtr.Zero : Callbacks.ListFolder,
            user = Callbacks.Hold(Tuple.Create(options, arena)),
        };
        try
        {
            Check(surefoot_level_open(file, &raw, out Handle made));
            return new Level(made);
        }
        finally
        {
            Callbacks.Free(raw.user);
        }
    }

    /// <summary>Reads the text of a native level file.</summary>
    public static Level Parse(string json)
    {
        Check(surefoot_level_parse(json, out Handle made));
        return new Level(made);
    }

    /// <summary>Writes a native level file that plays the same, such as for the playground.</summary>
    public string ToJson() => Text((buffer, capacity, size) => surefoot_level_format(Handle, buffer, capacity, size));

    /// <summary>Adds a grid, and returns its index among the grids.</summary>
    public int Add(TileGrid grid)
    {
        using var arena = new Arena();
        surefoot_tile_map raw = Need(grid, nameof(grid)).ToNative(arena);
        uint index;
        Check(surefoot_level_add_tile_map(Handle, &raw, &index));
        return (int)index;
    }

    /// <summary>Adds a shape or a platform, and returns its index among the shapes or the platforms.</summary>
    public int Add(Piece piece)
    {
        using var arena = new Arena();
        surefoot_piece raw = Need(piece, nameof(piece)).ToNative(arena);
        uint index;
        Check(surefoot_level_add_piece(Handle, &raw, &index));
        return (int)index;
    }

    /// <summary>Adds a marker, and returns its index.</summary>
    public int Add(Marker marker)
    {
        using var arena = new Arena();
        surefoot_marker_details raw = Need(marker, nameof(marker)).ToNative(arena);
        // A grant that is refused must not leave half a marker behind, so it is tried elsewhere first.
        using var trial = new Level(default(Vec2));
        trial.AddMarker(&raw, marker.Grants);
        markers = null;
        return AddMarker(&raw, marker.Grants);
    }

    /// <summary>Adds a crate that can be pushed, stood on and carried, and returns its index.</summary>
    public int AddCrate(Box area)
    {
        uint index;
        Check(surefoot_level_add_crate(Handle, &area, &index));
        return (int)index;
    }

    /// <summary>Says what lies past each edge. An edge that is unspecified plays as an open one.</summary>
    public void SetEdges(Edge left = default, Edge right = default, Edge top = default, Edge bottom = default) =>
        Check(surefoot_level_set_edges(Handle, (int)left, (int)right, (int)top, (int)bottom));

    private static Handle Create(Vec2 spawn, double tileSize, string name)
    {
        Check(surefoot_level_create(name, tileSize, spawn.X, spawn.Y, out Handle made));
        return made;
    }

    private int AddMarker(surefoot_marker_details* raw, IDictionary<string, double?> grants)
    {
        uint index;
        Check(surefoot_level_add_marker(Handle, raw, &index));
        foreach ((string setting, double? value) in grants)
        {
            Check(surefoot_level_add_grant(Handle, index, setting, value ?? double.NaN));
        }
        return (int)index;
    }

    private Marker ReadMarker(int index)
    {
        var raw = Sized<surefoot_marker_details>();
        Check(surefoot_level_get_marker_details(Handle, (nuint)index, &raw));
        var marker = new Marker(raw);
        byte* setting;
        double value;
        for (nuint grant = 0; Found(surefoot_level_get_grant(Handle, (nuint)index, grant, &setting, &value)); grant++)
        {
            marker.Grants[Text(setting)] = Optional(value);
        }
        return marker;
    }

    private List<MapObject> ReadObjects()
    {
        var all = new List<MapObject>();
        var raw = Sized<surefoot_map_object>();
        while (Found(surefoot_level_get_object(Handle, (nuint)all.Count, &raw)))
        {
            var properties = new Dictionary<string, string>();
            for (nuint index = 0; index < raw.property_count; index++)
            {
                byte* name;
                byte* value;
                Check(surefoot_level_get_property(Handle, (nuint)all.Count, index, &name, &value));
                properties[Text(name)] = Text(value);
            }
            all.Add(new MapObject(raw, properties));
        }
        return all;
    }
}
