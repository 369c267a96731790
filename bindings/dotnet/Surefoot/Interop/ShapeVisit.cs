using System.Runtime.ExceptionServices;

namespace Surefoot;

/// <summary>One call of <see cref="World.VisitShapes"/>. It stops showing shapes after an exception.</summary>
internal sealed unsafe class ShapeVisit(ShapeVisitor visitor)
{
    public ExceptionDispatchInfo? Thrown { get; private set; }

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
