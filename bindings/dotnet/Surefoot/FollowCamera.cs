using static Surefoot.Native;

namespace Surefoot;

/// <summary>A camera that follows a character. It is for drawing, and no part of the simulation.</summary>
public sealed unsafe class FollowCamera : NativeObject
{
    /// <summary>Makes a camera for a world's tile size and direction of y.</summary>
    /// <param name="world">The world to show.</param>
    /// <param name="viewSize">The size of what is shown, in the world's units.</param>
    /// <param name="settings">Null means the defaults.</param>
    public FollowCamera(World world, Vec2 viewSize, CameraSettings? settings = null)
        : base(Create(Need(world, nameof(world)), settings ?? new CameraSettings())) => SetViewSize(viewSize);

    /// <summary>What it shows, in the world's units.</summary>
    public Box View
    {
        get
        {
            Box view;
            Check(surefoot_camera_get_view(Handle, &view, null));
            return view;
        }
    }

    /// <summary>Turn the picture clockwise by this much to keep sideways gravity pointing down the screen.</summary>
    public double Degrees
    {
        get
        {
            Box view;
            double degrees;
            Check(surefoot_camera_get_view(Handle, &view, &degrees));
            return degrees;
        }
    }

    /// <summary>Sets the size of what is shown, in the world's units.</summary>
    public void SetViewSize(Vec2 size) => Check(surefoot_camera_set_view_size(Handle, size.X, size.Y));

    /// <summary>Keeps the view inside these bounds, such as a level's. Null frees it.</summary>
    public void SetBounds(Box? bounds)
    {
        Box box = bounds ?? default;
        Check(surefoot_camera_set_bounds(Handle, bounds is null ? null : &box));
    }

    /// <summary>Call it every frame, with <see cref="Clock.Alpha"/>. The first call snaps.</summary>
    public void Follow(Character character, double alpha, double frameSeconds) =>
        Check(surefoot_camera_follow(Handle, Need(character, nameof(character)).Handle, alpha, frameSeconds));

    /// <summary>Jumps to the character, as after a warp or a respawn.</summary>
    public void Snap(Character character) => Check(surefoot_camera_snap(Handle, Need(character, nameof(character)).Handle));

    private static Handle Create(World world, CameraSettings settings)
    {
        surefoot_camera_settings raw = settings.Raw;
        Check(surefoot_camera_create(&raw, world.TileSize, Flag(world.YUp), out Handle made));
        return made;
    }
}

/// <summary>Lengths are in tiles. A rate closes 1 - exp(-rate * seconds) of the gap, at any frame rate.</summary>
public sealed unsafe class CameraSettings
{
    internal surefoot_camera_settings Raw;

    /// <summary>Starts from the defaults.</summary>
    public CameraSettings()
    {
        surefoot_camera_settings defaults;
        Check(surefoot_camera_settings_defaults(&defaults, (nuint)sizeof(surefoot_camera_settings)));
        Raw = defaults;
    }

    /// <summary>How far over the feet it looks.</summary>
    public ref double Above => ref Raw.above;

    /// <summary>How far it looks the way that the character faces.</summary>
    public ref double Ahead => ref Raw.ahead;

    /// <summary>How fast it looks the other way after a turn.</summary>
    public ref double AheadRate => ref Raw.ahead_rate;

    /// <summary>How fast it follows.</summary>
    public ref double FollowRate => ref Raw.follow_rate;

    /// <summary>It stays still while the point that it looks at is in a box of this size.</summary>
    public ref Vec2 DeadZone => ref Raw.dead_zone;

    /// <summary>The feet stay this far inside the sides and the bottom of the view.</summary>
    public ref double Margin => ref Raw.margin;

    /// <summary>The feet stay this far under the top of the view.</summary>
    public ref double Headroom => ref Raw.headroom;

    /// <summary>How fast it turns after a change of gravity.</summary>
    public ref double TurnRate => ref Raw.turn_rate;

    /// <summary>It keeps to the height of the last ground during a jump.</summary>
    public bool IgnoreJumps
    {
        get => Raw.ignore_jumps != 0;
        set => Raw.ignore_jumps = Flag(value);
    }
}
