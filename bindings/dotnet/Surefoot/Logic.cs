using static Surefoot.Native;

namespace Surefoot;

/// <summary>
/// Your own part of a game: health, scores, enemies. Copies of a game share it, so keep all that
/// changes in <see cref="LogicContext.Memory"/>. That is saved, hashed, recorded and rolled back.
/// </summary>
public abstract class Logic
{
    /// <summary>A recording holds this name in place of the logic.</summary>
    public abstract string Name { get; }

    /// <summary>How many numbers it keeps, up to 65,536.</summary>
    public virtual int MemorySize => 0;

    /// <summary>
    /// How many of the first of those decide where a player can go. The checker tells states apart by
    /// them, so leave out scores and clocks.
    /// </summary>
    public virtual int SearchedSize => 0;

    /// <summary>Whether it may run on several threads at once. If not, the checker uses only one.</summary>
    public virtual bool IsThreadSafe => false;

    /// <summary>Runs last in every step, after the characters have moved and the rules have judged them.</summary>
    public abstract void OnStep(LogicContext context);

    /// <summary>The result must be given to the library, which releases the logic when it is done.</summary>
    internal static unsafe surefoot_logic* ToNative(Logic? logic, Arena arena)
    {
        if (logic is null)
        {
            return null;
        }
        var raw = Sized<surefoot_logic>();
        raw.name = arena.Text(logic.Name);
        raw.memory_size = Index(logic.MemorySize, nameof(MemorySize));
        raw.searched_size = Index(logic.SearchedSize, nameof(SearchedSize));
        raw.thread_safe = Flag(logic.IsThreadSafe);
        raw.step = Callbacks.LogicStep;
        raw.release = Callbacks.Release;
        raw.user = Callbacks.Hold(logic);
        return arena.Copy(raw);
    }
}

/// <summary>What your logic sees and may change at the end of a step.</summary>
public readonly unsafe ref struct LogicContext
{
    [ThreadStatic]
    private static Game? running;

    private readonly surefoot_logic_context* raw;

    internal LogicContext(surefoot_logic_context* raw) => this.raw = raw;

    /// <summary>
    /// The game that is stepping, which may be one of the checker's copies. Read it only during this
    /// step, and change it only through this context.
    /// </summary>
    public Game Game => running ??= new Game(new Handle(raw->game)) { IsView = true };

    /// <summary>This step's inputs. There is one for each player.</summary>
    public ReadOnlySpan<StepInput> Inputs => new(raw->inputs, (int)raw->input_count);

    /// <summary>The logic's own numbers. They are zero at first, and after a restart.</summary>
    public Span<double> Memory => new(raw->memory, (int)raw->memory_size);

    /// <summary>As <see cref="Game.Apply"/>. It is not recorded, because a replay runs your logic again.</summary>
    public void Apply(in Command command, int character = 0)
    {
        using var native = new NativeCommand(command, character);
        Check(surefoot_logic_apply(raw, &native.Raw));
    }

    /// <summary>Sets what a character that is not a player holds from the next step on.</summary>
    public void Drive(int character, StepInput input) =>
        Check(surefoot_logic_drive(raw, Index(character, nameof(character)), &input));
}
