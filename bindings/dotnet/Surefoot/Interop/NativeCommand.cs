using System.Runtime.InteropServices;

namespace Surefoot;

/// <summary>A command in C's form, for the length of one call. It makes no garbage.</summary>
internal readonly unsafe ref struct NativeCommand
{
    public readonly surefoot_command Raw;
    private readonly Tuning? tuning;

    public NativeCommand(in Command command, int character)
    {
        if (command.Raw.struct_size == 0)
        {
            throw new ArgumentException("The command is empty. Make one with a method of Command.", nameof(command));
        }
        tuning = command.Tuning;
        Raw = command.Raw;
        Raw.character = Native.Index(character, nameof(character));
        Raw.tuning = tuning?.Handle.DangerousGetHandle() ?? IntPtr.Zero;
        Raw.name = (byte*)Marshal.StringToCoTaskMemUTF8(command.Name);
    }

    public void Dispose()
    {
        Marshal.FreeCoTaskMem((IntPtr)Raw.name);
        GC.KeepAlive(tuning);
    }
}
