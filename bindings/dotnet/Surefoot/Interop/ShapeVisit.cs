using System.Runtime.ExceptionServices;

namespace Surefoot;

/// <summary>One call of <see cref="World.VisitShapes"/>. It stops showing shapes after an exception.</summary>
internal unsafe struct ShapeVisit(ShapeVisitor visitor)
{
    public ExceptionDispatchInfo? Thrown { get; private set; }

    // A visit lives on its caller's stack, where it stays put and the garbage collector sees its fields.
#pragma warning disable CS8500
    public static void* AddressOf(ref ShapeVisit onTheStack)
    {
        fixed (ShapeVisit* address = &onTheStack)
        {
            return address;
        }
    }

    public static ref ShapeVisit At(void* address) => ref *(ShapeVisit*)address;
#pragma warning restore CS8500

    public void Show(ColliderId collider, surefoot_shape* shape)
    {
        try
        {
            if (Thrown is null)
            {
                var points = new ReadOnlySpan<Vec2>(shape->points, (int)shape->point_count);
                visitor(collider, points, new Surface(*shape->surface), shape->open != 0);
            }
        }
        catch (Exception exception)
        {
            Thrown = ExceptionDispatchInfo.Capture(exception);
        }
    }
}
