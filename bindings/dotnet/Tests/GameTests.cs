namespace Tests;

public class GameTests
{
    [Fact]
    public void AKeyOpensItsGateOnTheWayToTheGoal()
    {
        using var game = new Game(Hall.LevelWithGate(), Hall.Tuning());
        ColliderId gate = game.GetColliders(Geometry.Shape)[1];
        Assert.True(game.World.IsEnabled(gate));

        List<CharacterEvent> events = game.Run(130, InputButtons.Right);

        Assert.Equal(15, game.Player.State.Position.X, 9);
        Assert.Equal([CharacterEventType.Pickup, CharacterEventType.Goal], events.Select(each => each.Type).Where(type => type >= CharacterEventType.Pickup));
        Assert.True(game.GetFlag("red"));
        Assert.False(game.World.IsEnabled(gate));
        Assert.Equal((1, 1), game.Goals);
        Assert.Equal(MarkerState.Present | MarkerState.Collected | MarkerState.Open, game.GetMarkerState(0));
    }

    [Fact]
    public void AGrantGivesAnAirJumpAndASpringThrowsAsHighAsItSays()
    {
        Level level = Hall.Level();
        level.Add(new Marker(MarkerKind.Pickup, new Box(2, -1, 1, 1)) { Grants = { ["air_jump.count"] = 1 } });
        level.Add(new Piece(new Box(20, -0.25, 2, 0.25)) { Material = new() { LaunchHeight = 5 } });
        using var game = new Game(level, Hall.Tuning());
        game.Run(10, InputButtons.Jump);
        game.Run(1);
        Assert.Equal(JumpKind.Air, game.Run(1, InputButtons.Jump).Single(each => each.Type == CharacterEventType.Jump).JumpKind);

        game.Apply(Command.Teleport(new Vec2(21, -1)));
        double highest = 0;
        for (int step = 0; step < 60; step++)
        {
            game.Step(InputButtons.None);
            highest = Math.Min(highest, game.Player.State.Position.Y);
        }
        Assert.Equal(-5.25, highest, 0.01);
    }

    [Fact]
    public void ARefusedGrantLeavesNoMarker()
    {
        Level level = Hall.Level();
        var boots = new Marker(MarkerKind.Pickup, default) { Grants = { ["air_jump.cuont"] = 1 } };
        Assert.Contains("did you mean \"air_jump.count\"", Assert.Throws<SurefootException>(() => level.Add(boots)).Message);
        Assert.Empty(level.Markers);
    }

    [Fact]
    public void ARecordingWithAnAbilityACommandAndARollbackReplays()
    {
        using var game = new Game(Hall.Level(), Hall.Tuning(), new Hover());
        game.Recording = new Recording(game);
        game.Run(20, InputButtons.User);
        using Game snapshot = game.Copy();
        game.Run(5, InputButtons.Right);
        game.CopyFrom(snapshot);
        game.Recording.Rewind(game);
        game.Step(InputButtons.User, look: new Vec2(6, 0));
        Assert.Equal(2.1, game.Player.State.Position.X, 9);
        Assert.Equal(-1.05, game.Player.State.Position.Y, 9);
        game.Apply(Command.Knockback(new Vec2(4, -4), 0.5));
        game.Run(3);

        byte[] bytes = game.Recording.Save();
        Assert.Contains("\"hover\"", Assert.Throws<SurefootException>(() => Recording.Load(bytes)).Message);
        using var replay = new Replay(Recording.Load(bytes, [new Hover()]));
        while (!replay.Done)
        {
            replay.Step();
        }
        Assert.Null(replay.Divergence);
        Assert.Equal(24, replay.StepsPlayed);
        Assert.Equal(game.Hash, replay.Game.Hash);
        Span<double> memory = stackalloc double[1];
        replay.Game.Player.GetMemory(0, memory);
        Assert.Equal(21, memory[0]);
    }

    [Fact]
    public void LogicDrivesAnEnemyThatKillsThePlayerOnContact()
    {
        using var moveset = new Moveset(Hall.Tuning());
        var logic = new ScriptedLogic(context =>
        {
            context.Drive(1, InputButtons.Left);
            if (context.Memory[0] == 0 && context.Game.GetCharacter(1).State.Bounds.Min.X < 2.55)
            {
                context.Memory[0] = context.Game.StepNumber;
                context.Apply(Command.Kill());
            }
        });
        using var game = new Game(new GameSetup
        {
            Levels = { Hall.Level() },
            Players = { moveset },
            Characters = { new CharacterSetup(moveset, new Vec2(5, 0)) },
            Logic = logic,
        });

        // It is driven from the second step on, and has 2 tiles to go.
        Assert.DoesNotContain(game.Run(21), each => each.Type == CharacterEventType.Death);
        Assert.Equal(DeathCause.Command, game.Run(1).Single(each => each.Type == CharacterEventType.Death).DeathCause);
    }

    [Fact]
    public void SavedBytesBringBackTheMomentAndAlteredOnesAreRefused()
    {
        using var game = new Game(Hall.LevelWithGate(), Hall.Tuning());
        game.Run(10, InputButtons.Right);
        byte[] bytes = game.Save();
        Assert.False(game.TrySave(new byte[8], out int size));
        Assert.Equal(bytes.Length, size);
        game.Run(40, InputButtons.Right);
        game.Load(bytes);
        Assert.Equal(3, game.Player.State.Position.X, 9);
        Assert.False(game.GetFlag("red"));
        bytes[^9] ^= 1;
        Assert.Throws<SurefootException>(() => game.Load(bytes));
    }

    [Fact]
    public void AMapLoadsFromMemoryAsItDoesFromTheDisk()
    {
        string folder = AppContext.BaseDirectory;
        var asked = new List<string>();
        byte[] Read(string path)
        {
            asked.Add(path);
            return File.ReadAllBytes(Path.Combine(folder, path["res://päck/".Length..]));
        }

        using var fromMemory = Level.Load("res://päck/cave.tmx", new LevelOptions { ReadFile = Read });

        Assert.Equal(Level.Load(Path.Combine(folder, "cave.tmx")).ToJson(), fromMemory.ToJson());
        Assert.Contains("res://päck/cave.png", asked);
        Assert.Empty(fromMemory.Warnings);
        Assert.Equal(new Vec2(48, 240), fromMemory.Spawn);
        Assert.Equal("gold", fromMemory.Objects.Single(each => each.Name == "gate").Properties["unless"]);
    }

    [Fact]
    public void TheAnimatorAndTheCameraFollowThePlayer()
    {
        using var game = new Game(Hall.Level(), Hall.Tuning());
        using var animator = new ClipAnimator(new AnimationStyle { Clips = { [CharacterAction.Run] = "läuft" } });
        using var camera = new FollowCamera(game.World, new Vec2(16, 10), new CameraSettings { Ahead = 0 });
        game.Step(InputButtons.Left);
        animator.Update(game.Player, InputButtons.Left);
        camera.Follow(game.Player, 1, 0.01);
        Assert.Equal("läuft", animator.Lower.Clip);
        Assert.True(animator.Lower.Mirrored);
        Assert.Equal(1.9, camera.View.Center.X, 9);
        Assert.Equal(-1, camera.View.Center.Y, 9);
    }

    [Fact]
    public void TypedSettingsAreTheNamedOnesAndKnowTheirRanges()
    {
        using var tuning = new Tuning { Wall = { Hold = WallHold.Push }, AirJump = { Count = 2 }, Fall = { MaxSpeed = null } };
        Assert.Equal(1, tuning["wall.hold"]);
        Assert.Equal(2, Tuning.Parse(tuning.ToJson()).AirJump.Count);
        Assert.Null(tuning.Fall.MaxSpeed);
        Assert.Equal(3.3, tuning.MeasureJump().Height, 5);
        Assert.Equal(10, tuning.Measure(limits: false).TopSpeed, 9);
        Assert.Contains("run.speed", Assert.Throws<SurefootException>(() => tuning.Run.Speed = -1).Message);
        Assert.Throws<SurefootException>(() => tuning.SetValidated("jump.min_height", 9));
        Assert.Equal(1.1, tuning.Jump.MinHeight);
        Assert.Equal("nimble", Tuning.Presets[0]);
        Assert.Equal("u/s", Tuning.Settings.Single(each => each.Name == "run.speed").Unit);
    }
}
