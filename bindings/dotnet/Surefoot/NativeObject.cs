namespace Surefoot;

/// <summary>
/// An object that lives in the native library. Dispose of them in any order: each keeps what it
/// needs of the others. One that is never disposed is freed by the garbage collector.
/// </summary>
public abstract class NativeObject : IDisposable
{
    private readonly Handle handle;

    private protected NativeObject(Handle handle) => this.handle = handle;

    internal Handle Handle => handle.IsClosed ? throw new ObjectDisposedException(GetType().Name) : handle;

    /// <summary>A view belongs to the game or replay that it shows.</summary>
    internal bool IsView { get; set; }

    /// <summary>Frees the object. This does nothing to a view that a game or a replay gave you.</summary>
    public void Dispose()
    {
        if (!IsView)
        {
            Close();
        }
        GC.SuppressFinalize(this);
    }

    internal unsafe void Close()
    {
        if (!handle.IsClosed)
        {
            // This throws for a solid character during a step, which then stays as it is.
            Native.Check(Native.surefoot_destroy((void*)handle.DangerousGetHandle()));
            handle.SetHandleAsInvalid();
            Closed();
        }
    }

    /// <summary>Reads text that lasts as long as this object, which is not finalised meanwhile.</summary>
    private protected unsafe string OwnText(byte* text)
    {
        string read = Native.Text(text);
        GC.KeepAlive(this);
        return read;
    }

    private protected virtual void Closed()
    {
    }
}
