using System.Runtime.ExceptionServices;

namespace Surefoot;

/// <summary>Passes one search's progress to the user, and the user's cancellation to the search.</summary>
internal sealed unsafe class RunningSearch : IDisposable
{
    private readonly Budget budget;
    private readonly void* self;
    private ExceptionDispatchInfo? thrown;

    public RunningSearch(Budget? budget)
    {
        this.budget = budget ?? new Budget();
        self = Callbacks.Hold(this);
    }

    public surefoot_budget ToNative()
    {
        surefoot_budget raw;
        Native.Check(Native.surefoot_budget_defaults(&raw, (nuint)sizeof(surefoot_budget)));
        raw.threads = budget.Threads;
        raw.seconds = budget.Time?.TotalSeconds ?? double.NaN;
        raw.bytes = budget.Bytes switch
        {
            null => raw.bytes,
            >= 0 => (nuint)budget.Bytes,
            _ => throw new ArgumentException("A budget's Bytes cannot be negative."),
        };
        raw.on_progress = Callbacks.Progress;
        raw.user = self;
        return raw;
    }

    public bool GoesOn(surefoot_search_progress* progress)
    {
        try
        {
            budget.OnProgress?.Invoke(new SearchProgress(*progress));
        }
        catch (Exception exception)
        {
            thrown = ExceptionDispatchInfo.Capture(exception);
        }
        return thrown is null && !budget.Cancellation.IsCancellationRequested;
    }

    /// <summary>Throws what the user's callback threw, or else what the search's status says.</summary>
    public void Conclude(ErrorCode status)
    {
        thrown?.Throw();
        Native.Check(status);
    }

    public void Dispose() => Callbacks.Free(self);
}
