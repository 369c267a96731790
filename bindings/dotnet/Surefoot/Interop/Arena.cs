using System.Runtime.InteropServices;
using System.Text;

namespace Surefoot;

/// <summary>Holds what a C struct points to, for the length of one call.</summary>
internal sealed unsafe class Arena : IDisposable
{
    private readonly List<GCHandle> held = [];

    public T* Pin<T>(T[] items)
        where T : unmanaged
    {
        held.Add(GCHandle.Alloc(items, GCHandleType.Pinned));
        return (T*)held[^1].AddrOfPinnedObject();
    }

    public T* Copy<T>(T item)
        where T : unmanaged => Pin([item]);

    public byte* Text(string? text) => text is null ? null : Pin(Encoding.UTF8.GetBytes(text + "\0"));

    /// <summary>Returns the number of a handle, and keeps the handle from being finalised.</summary>
    public IntPtr Keep(Handle handle)
    {
        held.Add(GCHandle.Alloc(handle));
        return handle.DangerousGetHandle();
    }

    public void Dispose()
    {
        held.ForEach(each => each.Free());
        held.Clear();
    }
}
