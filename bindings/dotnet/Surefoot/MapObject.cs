using static Surefoot.Native;

namespace Surefoot;

/// <summary>An object of a Tiled map or an entity of an LDtk level, whether it has a meaning or not.</summary>
public sealed unsafe class MapObject
{
    internal MapObject(in surefoot_map_object raw, IReadOnlyDictionary<string, string> properties)
    {
        Id = Text(raw.id);
        Layer = Text(raw.layer);
        ClassName = Text(raw.class_name);
        Name = Text(raw.name);
        Meaning = Text(raw.meaning);
        Area = raw.area;
        Properties = properties;
    }

    /// <summary>The editor's own id.</summary>
    public string Id { get; }

    /// <summary>The name of its layer.</summary>
    public string Layer { get; }

    /// <summary>Its own class, or else its tile's.</summary>
    public string ClassName { get; }

    /// <summary>Its name, which may be empty.</summary>
    public string Name { get; }

    /// <summary>What it was taken for, as a rules file writes it, such as "pickup" or "ignore".</summary>
    public string Meaning { get; }

    /// <summary>The box around it, in the level's units. A point's has no size.</summary>
    public Box Area { get; }

    /// <summary>Its properties as text, with those that it inherits.</summary>
    public IReadOnlyDictionary<string, string> Properties { get; }
}
