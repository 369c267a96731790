using static Surefoot.Native;

namespace Surefoot;

/// <summary>
/// What a designer sets. Each setting is a property, such as <c>Jump.Height</c>, and throws if it is
/// given a value outside its range. Whatever is made from a tuning keeps a copy of it.
/// </summary>
public sealed unsafe partial class Tuning : NativeObject
{
    /// <summary>Starts from one of the <see cref="Presets"/>. Null gives a tuning with every move off.</summary>
    public Tuning(string? preset = "nimble")
        : base(Create(preset))
    {
    }

    private Tuning(Handle handle)
        : base(handle)
    {
    }

    /// <summary>The names of the presets, the default first.</summary>
    public static IReadOnlyList<string> Presets
    {
        get
        {
            var names = new List<string>();
            while (surefoot_preset_at((nuint)names.Count) is var name && name != null)
            {
                names.Add(Text(name));
            }
            return names;
        }
    }

    /// <summary>Every setting with its unit, range and help, which is enough for a panel of sliders.</summary>
    public static IReadOnlyList<Setting> Settings
    {
        get
        {
            var settings = new List<Setting>();
            for (surefoot_setting raw; Found(surefoot_setting_at((nuint)settings.Count, &raw));)
            {
                settings.Add(new Setting(raw));
            }
            return settings;
        }
    }

    /// <summary>
    /// A setting by a name such as "jump.height". A flag is 0 or 1, a choice is its index, and null
    /// is unset.
    /// </summary>
    public double? this[string name]
    {
        get
        {
            double value;
            Check(surefoot_tuning_get(Handle, name, &value));
            return Optional(value);
        }
        set => Check(value is double number
            ? surefoot_tuning_set(Handle, name, number)
            : surefoot_tuning_set_text(Handle, name, "none"));
    }

    /// <summary>Reads a tuning file, such as one that the playground saved.</summary>
    public static Tuning Load(string file)
    {
        Check(surefoot_tuning_load(file, out Handle made));
        return new Tuning(made);
    }

    /// <summary>Reads the text of a tuning file.</summary>
    public static Tuning Parse(string json)
    {
        Check(surefoot_tuning_parse(json, out Handle made));
        return new Tuning(made);
    }

    /// <summary>Makes a tuning with the same settings.</summary>
    public Tuning Copy()
    {
        Check(surefoot_tuning_copy(Handle, out Handle made));
        return new Tuning(made);
    }

    /// <summary>Writes a tuning file that lists every setting.</summary>
    public string ToJson() => Text((buffer, capacity, size) => surefoot_tuning_format(Handle, buffer, capacity, size));

    /// <summary>Throws unless the settings fit together, such as if the jump asked for does not exist.</summary>
    public void Validate() => Check(surefoot_tuning_validate(Handle));

    /// <summary>Changes a setting, but throws and changes nothing if the whole would then not be valid.</summary>
    public void SetValidated(string name, double? value) =>
        Check(surefoot_tuning_set_validated(Handle, name, value ?? double.NaN));

    /// <summary>
    /// Plays the tuning in real worlds. The widest gap and the highest ledge take far longer to find
    /// than all the rest, and are 0 without <paramref name="limits"/>.
    /// </summary>
    public Measurements Measure(bool limits = true)
    {
        var raw = Sized<surefoot_measurements>();
        Check(surefoot_measure(Handle, Flag(limits), &raw));
        return new Measurements(raw);
    }

    /// <summary>Plays a jump on level ground.</summary>
    public MeasuredJump MeasureJump(Takeoff takeoff = Takeoff.Full)
    {
        using var arena = new Arena();
        surefoot_measured_jump* raw = arena.Copy(Sized<surefoot_measured_jump>());
        Vec2[] arc = List<Vec2>((points, capacity, count) =>
            surefoot_measure_jump(Handle, (int)takeoff, raw, points, capacity, count));
        return new MeasuredJump(raw->height, raw->time_to_apex, raw->air_time, raw->distance, arc);
    }

    private static Handle Create(string? preset)
    {
        Check(surefoot_tuning_create(preset, out Handle made));
        return made;
    }
}

/// <summary>A jump on level ground, in the tuning's own units. All is 0 for a tuning that cannot jump.</summary>
/// <param name="Height">How high the feet rise.</param>
/// <param name="TimeToApex">In seconds.</param>
/// <param name="AirTime">In seconds.</param>
/// <param name="Distance">From the takeoff to the landing.</param>
/// <param name="Arc">The feet at each step, from (0, 0), with x forward and y down.</param>
public record struct MeasuredJump(double Height, double TimeToApex, double AirTime, double Distance, IReadOnlyList<Vec2> Arc);
