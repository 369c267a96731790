using System.Runtime.InteropServices;

namespace Surefoot;

/// <summary>The array into which an object's events are read, so that reading makes no garbage.</summary>
internal unsafe struct EventBuffer
{
    private surefoot_event_details[]? events;

    public delegate ErrorCode Lister(Handle owner, surefoot_event_details* events, nuint capacity, nuint* count);

    /// <summary>Makes room for the most events that this many characters can have in a step.</summary>
    public ReadOnlySpan<CharacterEvent> Read(Lister list, Handle owner, int characters)
    {
        int most = characters * Native.MostEvents;
        if (events is null || events.Length < most)
        {
            events = new surefoot_event_details[Math.Max(most, 2 * (events?.Length ?? Native.MostEvents / 2))];
            events[0] = Native.Sized<surefoot_event_details>();
        }
        nuint count;
        fixed (surefoot_event_details* first = events)
        {
            Native.Check(list(owner, first, (nuint)events.Length, &count));
        }
        return MemoryMarshal.Cast<surefoot_event_details, CharacterEvent>(events.AsSpan(0, (int)count));
    }
}
