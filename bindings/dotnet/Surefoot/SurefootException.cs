namespace Surefoot;

/// <summary>
/// A call that the library refused, which changed nothing. The one exception is
/// <see cref="ErrorCode.CallbackFailed"/>: the step was still run, and
/// <see cref="Exception.InnerException"/> is what your ability or logic threw.
/// </summary>
public sealed class SurefootException : Exception
{
    internal SurefootException(ErrorCode code, string message, Exception? cause)
        : base(message, cause) => Code = code;

    /// <summary>The kind of failure. The message names the place and the cause.</summary>
    public ErrorCode Code { get; }
}
