namespace Surefoot;

/// <summary>What a search may spend. One that ends by itself has the same result on any number of threads.</summary>
public sealed class Budget
{
    /// <summary>Zero means one for each core. There is only one unless your abilities and logic are thread-safe.</summary>
    public int Threads { get; set; }

    /// <summary>Null means no limit.</summary>
    public TimeSpan? Time { get; set; }

    /// <summary>For the states searched. Null means a gigabyte.</summary>
    public long? Bytes { get; set; }

    /// <summary>Once it is cancelled, the search soon ends with what it has.</summary>
    public CancellationToken Cancellation { get; set; }

    /// <summary>Runs on the calling thread, up to 20 times a second.</summary>
    public Action<SearchProgress>? OnProgress { get; set; }
}
