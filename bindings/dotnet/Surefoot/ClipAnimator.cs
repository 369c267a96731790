using System.Text;
using static Surefoot.Native;

namespace Surefoot;

/// <summary>Chooses animation clips from a character's state. It changes nothing in the simulation.</summary>
public sealed unsafe class ClipAnimator : NativeObject
{
    // Each name is made into a string once, so that an update makes no garbage.
    private readonly List<(byte[] Bytes, string Name)> clipNames = [];

    /// <summary>Without a style, each clip is named after its action, such as "wall_slide".</summary>
    public ClipAnimator(AnimationStyle? style = null)
        : base(Create(style ?? new AnimationStyle()))
    {
    }

    /// <summary>The clip of a sprite in one piece, or of the lower half of one in two.</summary>
    public Track Lower => Read(BodyPart.Lower);

    /// <summary>The clip of the upper half.</summary>
    public Track Upper => Read(BodyPart.Upper);

    /// <summary>Call it once after each step, with that step's input.</summary>
    public void Update(Character character, StepInput input) =>
        Check(surefoot_animator_update(Handle, Need(character, nameof(character)).Handle, &input));

    /// <summary>Plays a clip of your own, such as "shoot", from the next update and for this long.</summary>
    public void Play(string clip, double seconds, BodyPart part = BodyPart.Whole) =>
        Check(surefoot_animator_play(Handle, (int)part, clip, seconds));

    private static Handle Create(AnimationStyle style)
    {
        using var arena = new Arena();
        surefoot_animation_style raw = style.ToNative(arena);
        Check(surefoot_animator_create(&raw, out Handle made));
        return made;
    }

    private Track Read(BodyPart part)
    {
        var raw = Sized<surefoot_track>();
        Check(surefoot_animator_get_track(Handle, (int)part, &raw));
        var track = new Track(NameOf(raw.clip), raw.seconds, raw.changed != 0, raw.mirrored != 0);
        GC.KeepAlive(this);
        return track;
    }

    private string NameOf(byte* clip)
    {
        int length = 0;
        while (clip[length] != 0)
        {
            length++;
        }
        var bytes = new ReadOnlySpan<byte>(clip, length);
        foreach ((byte[] known, string name) in clipNames)
        {
            if (bytes.SequenceEqual(known))
            {
                return name;
            }
        }
        clipNames.Add((bytes.ToArray(), Encoding.UTF8.GetString(bytes)));
        return clipNames[^1].Name;
    }
}

/// <summary>What one part of a sprite is playing.</summary>
/// <param name="Clip">The clip's name.</param>
/// <param name="Seconds">Since the clip began.</param>
/// <param name="Changed">The clip began in the last update: start it now, and only now.</param>
/// <param name="Mirrored">For art that faces right.</param>
public record struct Track(string Clip, double Seconds, bool Changed, bool Mirrored);

/// <summary>The names that your art goes by. Whatever is left out keeps the preset's.</summary>
public sealed class AnimationStyle
{
    /// <summary>The preset whose names to start from.</summary>
    public string? Preset { get; set; }

    /// <summary>The clip of each action. An empty name is never used.</summary>
    public IDictionary<CharacterAction, string> Clips { get; } = new Dictionary<CharacterAction, string>();

    /// <summary>The clip from a death to the next respawn.</summary>
    public string? DeadClip { get; set; }

    /// <summary>The clips that the sprite has. For one that it lacks, it plays that of the nearest action. None means all.</summary>
    public IList<string> LowerClips { get; } = [];

    /// <summary>The same for the upper half of a sprite in two pieces.</summary>
    public IList<string> UpperClips { get; } = [];

    /// <summary>In tiles per second. On the ground, it idles up to this speed.</summary>
    public double? MovingSpeed { get; set; }

    internal unsafe surefoot_animation_style ToNative(Arena arena)
    {
        var clips = new IntPtr[(int)CharacterAction.Custom + 1];
        foreach ((CharacterAction action, string clip) in Clips)
        {
            clips[(int)action] = (IntPtr)arena.Text(clip);
        }
        return Sized<surefoot_animation_style>() with
        {
            preset = arena.Text(Preset),
            clips = (byte**)arena.Pin(clips),
            clip_count = (nuint)clips.Length,
            dead_clip = arena.Text(DeadClip),
            lower_clips = arena.Text(string.Join('\n', LowerClips)),
            upper_clips = arena.Text(string.Join('\n', UpperClips)),
            moving_speed = MovingSpeed ?? double.NaN,
        };
    }
}
