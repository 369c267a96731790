using System.Runtime.InteropServices;

namespace Surefoot;

/// <summary>Unity's IL2CPP and Mono's ahead-of-time compiler know this attribute by its name.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute(Type type) : Attribute
{
    public Type Type { get; } = type;
}

/// <summary>
/// Every way from the C library back into C#. Each is static, finds its object through a GCHandle,
/// and lets no exception unwind through native code.
/// </summary>
internal static unsafe class Callbacks
{
    // This keeps alive the delegates whose addresses the library holds.
    private static readonly List<Delegate> Kept = [];

    public static readonly IntPtr Before = Address<surefoot_ability_step>(RunBefore);
    public static readonly IntPtr After = Address<surefoot_ability_step>(RunAfter);
    public static readonly IntPtr Climbable = Address<surefoot_ability_climbable>(RunClimbable);
    public static readonly IntPtr LogicStep = Address<surefoot_logic_step>(RunLogic);
    public static readonly IntPtr Release = Address<surefoot_release>(Free);
    public static readonly IntPtr ReadFile = Address<surefoot_file_reader>(RunReadFile);
    public static readonly IntPtr ListFolder = Address<surefoot_file_reader>(RunListFolder);
    public static readonly IntPtr Progress = Address<surefoot_progress_callback>(RunProgress);
    public static readonly IntPtr VisitShape = Address<surefoot_shape_visitor>(RunVisitShape);

    [ThreadStatic]
    private static Exception? thrownOnThisThread;

    // A search runs callbacks on threads of its own, and then reports on the thread that began it.
    private static Exception? thrownLast;

    /// <summary>Returns a pointer that keeps the object alive until it is freed.</summary>
    public static void* Hold(object target) => (void*)GCHandle.ToIntPtr(GCHandle.Alloc(target));

    [MonoPInvokeCallback(typeof(surefoot_release))]
    public static void Free(void* user) => GCHandle.FromIntPtr((IntPtr)user).Free();

    /// <summary>Once a call has said that a callback failed, returns what it threw, if anything.</summary>
    public static Exception? TakeException()
    {
        Exception? own = thrownOnThisThread;
        thrownOnThisThread = null;
        Exception? last = Interlocked.Exchange(ref thrownLast, null);
        return own ?? last;
    }

    private static IntPtr Address<T>(T callback)
        where T : Delegate
    {
        Kept.Add(callback);
        return Marshal.GetFunctionPointerForDelegate(callback);
    }

    private static T Target<T>(void* user) => (T)GCHandle.FromIntPtr((IntPtr)user).Target!;

    private static ErrorCode Failed(Exception thrown)
    {
        thrownOnThisThread ??= thrown;
        Volatile.Write(ref thrownLast, thrown);
        return ErrorCode.CallbackFailed;
    }

    [MonoPInvokeCallback(typeof(surefoot_ability_step))]
    private static ErrorCode RunBefore(void* user, surefoot_ability_context* context) =>
        RunAbility(user, context, before: true);

    [MonoPInvokeCallback(typeof(surefoot_ability_step))]
    private static ErrorCode RunAfter(void* user, surefoot_ability_context* context) =>
        RunAbility(user, context, before: false);

    private static ErrorCode RunAbility(void* user, surefoot_ability_context* context, bool before)
    {
        try
        {
            if (before)
            {
                Target<Ability>(user).Before(new AbilityContext(context));
            }
            else
            {
                Target<Ability>(user).After(new AbilityContext(context));
            }
            return ErrorCode.Ok;
        }
        catch (Exception thrown)
        {
            return Failed(thrown);
        }
    }

    [MonoPInvokeCallback(typeof(surefoot_ability_climbable))]
    private static ErrorCode RunClimbable(void* user, surefoot_hit_details* wall, int* climbable)
    {
        try
        {
            *climbable = Native.Flag(Target<Ability>(user).IsClimbable(new Hit(*wall), *climbable != 0));
            return ErrorCode.Ok;
        }
        catch (Exception thrown)
        {
            return Failed(thrown);
        }
    }

    [MonoPInvokeCallback(typeof(surefoot_logic_step))]
    private static ErrorCode RunLogic(void* user, surefoot_logic_context* context)
    {
        try
        {
            Target<Logic>(user).OnStep(new LogicContext(context));
            return ErrorCode.Ok;
        }
        catch (Exception thrown)
        {
            return Failed(thrown);
        }
    }

    [MonoPInvokeCallback(typeof(surefoot_file_reader))]
    private static ErrorCode RunReadFile(void* user, byte* path, void** bytes, nuint* size) =>
        RunReader(user, path, bytes, size, listing: false);

    [MonoPInvokeCallback(typeof(surefoot_file_reader))]
    private static ErrorCode RunListFolder(void* user, byte* path, void** bytes, nuint* size) =>
        RunReader(user, path, bytes, size, listing: true);

    private static ErrorCode RunReader(void* user, byte* path, void** bytes, nuint* size, bool listing)
    {
        try
        {
            (LevelOptions options, Arena arena) = Target<Tuple<LevelOptions, Arena>>(user);
            byte[]? content = listing ? options.Listing(Native.Text(path)) : options.ReadFile!(Native.Text(path));
            if (content is null)
            {
                return ErrorCode.NotFound;
            }
            *bytes = arena.Pin(content);
            *size = (nuint)content.Length;
            return ErrorCode.Ok;
        }
        catch (Exception thrown)
        {
            return thrown is FileNotFoundException or DirectoryNotFoundException ? ErrorCode.NotFound : Failed(thrown);
        }
    }

    [MonoPInvokeCallback(typeof(surefoot_progress_callback))]
    private static int RunProgress(void* user, surefoot_search_progress* progress) =>
        Native.Flag(!Target<RunningSearch>(user).GoesOn(progress));

    [MonoPInvokeCallback(typeof(surefoot_shape_visitor))]
    private static void RunVisitShape(void* user, ColliderId collider, surefoot_shape* shape) =>
        ShapeVisit.At(user).Show(collider, shape);
}
