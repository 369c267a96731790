using static Surefoot.Native;

namespace Surefoot;

/// <summary>Turns frames of any length into whole steps, and carries each press to exactly one of them.</summary>
public sealed unsafe class Clock : NativeObject
{
    /// <summary>Makes a clock for a step rate from 10 to 1,000 Hz.</summary>
    public Clock(double stepRate = 60)
        : base(Create(stepRate))
    {
    }

    /// <summary>How far the frame lies between the last two steps, from 0 to 1. It is for drawing only.</summary>
    public double Alpha { get; private set; }

    /// <summary>
    /// Call it once a frame. It returns how many steps to run. After a stall that is 5, or a twelfth
    /// of a second if that is more.
    /// </summary>
    public int Advance(double frameSeconds, StepInput now)
    {
        int steps;
        double alpha;
        Check(surefoot_clock_advance(Handle, frameSeconds, &now, &steps, &alpha));
        Alpha = alpha;
        return steps;
    }

    /// <summary>Call it once a step, for that step's input.</summary>
    public StepInput TakeInput()
    {
        StepInput input;
        Check(surefoot_clock_take_input(Handle, &input));
        return input;
    }

    private static Handle Create(double stepRate)
    {
        Check(surefoot_clock_create(stepRate, out Handle made));
        return made;
    }
}
