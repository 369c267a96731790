// The arrows run, Space jumps, X dashes and Z fires the jetpack. Take the key, and reach the flag.
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;
using MonoGameSample;
using Surefoot;

using var window = new Cave();
window.Run();

internal sealed class Cave : Microsoft.Xna.Framework.Game
{
    private static readonly (Keys Key, InputButtons Button)[] Controls =
    [
        (Keys.Left, InputButtons.Left), (Keys.Right, InputButtons.Right), (Keys.Down, InputButtons.Down),
        (Keys.Space, InputButtons.Jump), (Keys.X, InputButtons.Dash), (Keys.Z, InputButtons.User),
    ];

    private readonly Level level = Level.Load(Path.Combine(AppContext.BaseDirectory, "cave.tmx"));
    private readonly Clock clock = new();
    private readonly Surefoot.Game game;
    private readonly FollowCamera camera;
    private BasicEffect? paint;

    public Cave()
    {
        _ = new GraphicsDeviceManager(this) { PreferredBackBufferWidth = 960, PreferredBackBufferHeight = 540 };
        IsFixedTimeStep = false;
        game = new Surefoot.Game(level, new Tuning("nimble"), new Jetpack());
        camera = new FollowCamera(game.World, new Vec2(480, 270));
        camera.SetBounds(level.Bounds);
    }

    protected override void Update(GameTime gameTime)
    {
        KeyboardState keys = Keyboard.GetState();
        InputButtons held = Controls.Aggregate(InputButtons.None, (all, each) => keys[each.Key] == KeyState.Down ? all | each.Button : all);
        double seconds = gameTime.ElapsedGameTime.TotalSeconds;
        for (int steps = clock.Advance(seconds, held); steps > 0; steps--)
        {
            game.Step(clock.TakeInput());
        }
        camera.Follow(game.Player, clock.Alpha, seconds);
        Window.Title = game.Goals.Collected > 0 ? "Cave: you win" : game.GetFlag("gold") ? "Cave: reach the flag" : "Cave: find the key";
    }

    protected override void Draw(GameTime gameTime)
    {
        (Vec2 min, Vec2 max) = camera.View;
        paint ??= new BasicEffect(GraphicsDevice) { VertexColorEnabled = true };
        paint.Projection = Matrix.CreateOrthographicOffCenter((float)min.X, (float)max.X, (float)max.Y, (float)min.Y, 0, 1);
        paint.CurrentTechnique.Passes[0].Apply();
        GraphicsDevice.RasterizerState = RasterizerState.CullNone;
        GraphicsDevice.Clear(new Color(24, 28, 44));

        game.World.VisitShapes(camera.View, (_, points, surface, _) => Fill(points, surface.Kind == Kinds.Hazard ? Color.IndianRed : Color.SlateGray));
        foreach ((int index, Marker marker) in level.Markers.Index())
        {
            if (marker.Kind == MarkerKind.Goal || !game.GetMarkerState(index).HasFlag(MarkerState.Collected))
            {
                Fill(marker.Area, marker.Kind == MarkerKind.Goal ? Color.LimeGreen : Color.Gold);
            }
        }
        CharacterState player = game.Player.State;
        Vec2 lag = player.DrawnPosition(clock.Alpha) - player.Position;
        Fill(new Box(player.Bounds.Min + lag, player.Bounds.Max + lag), Color.DeepSkyBlue);
    }

    private void Fill(Box box, Color color) => Fill([box.Min, new(box.Max.X, box.Min.Y), box.Max, new(box.Min.X, box.Max.Y)], color);

    private void Fill(ReadOnlySpan<Vec2> points, Color color)
    {
        VertexPositionColor At(Vec2 point) => new(new Vector3((float)point.X, (float)point.Y, 0), color);
        for (int i = 2; i < points.Length; i++)
        {
            GraphicsDevice.DrawUserPrimitives(PrimitiveType.TriangleList, [At(points[0]), At(points[i - 1]), At(points[i])], 0, 1);
        }
    }
}
