using System.Runtime.InteropServices;

namespace Surefoot;

/// <summary>A handle of the C library, which the runtime keeps alive during each call.</summary>
internal sealed unsafe class Handle : SafeHandle
{
    public Handle()
        : base(IntPtr.Zero, ownsHandle: true)
    {
    }

    /// <summary>Wraps a handle that the library keeps for good.</summary>
    public Handle(IntPtr lasting)
        : base(IntPtr.Zero, ownsHandle: false) => SetHandle(lasting);

    /// <summary>Stands for a null handle in a call.</summary>
    public static Handle None { get; } = new(IntPtr.Zero);

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle() => Native.surefoot_destroy((void*)handle) == ErrorCode.Ok;
}
