using static Surefoot.Native;

namespace Surefoot;

/// <summary>Plays a copy of a recording step by step, and checks each step.</summary>
public sealed unsafe class Replay : NativeObject
{
    /// <summary>Starts before the first step.</summary>
    public Replay(Recording recording)
        : base(Create(Need(recording, nameof(recording))))
    {
        Check(surefoot_replay_view_game(Handle, out Handle view));
        Game = new Game(view) { IsView = true };
    }

    /// <summary>A view of its game, which can only be read or copied.</summary>
    public Game Game { get; }

    /// <summary>Whether every step has been played.</summary>
    public bool Done => Info.done != 0;

    /// <summary>How many steps have been played.</summary>
    public int StepsPlayed => (int)Info.steps_played;

    /// <summary>The first step, counted from 1, whose hash was not the recorded one.</summary>
    public int? Divergence => Info.divergence is var step && step != 0 ? (int)step : null;

    private surefoot_replay_info Info
    {
        get
        {
            var info = Sized<surefoot_replay_info>();
            Check(surefoot_replay_get_info(Handle, &info));
            return info;
        }
    }

    /// <summary>Applies the commands that are due and runs a step. It does nothing once it is done.</summary>
    public void Step() => Check(surefoot_replay_step(Handle));

    private protected override void Closed() => Game.Close();

    private static Handle Create(Recording recording)
    {
        Check(surefoot_replay_create(recording.Handle, out Handle made));
        return made;
    }
}
