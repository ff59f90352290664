VARYING vec4 ink;
VARYING vec4 shape;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec2 reach;
layout(location = 3) in vec2 hollowAndBlur;

void main() {
  ink = vec4(colour.rgb, 1.0) * colour.a;
  shape = vec4(reach, hollowAndBlur);
  gl_Position = camera * vec4(position, 1.0);
}
#else
void main() {
  float reach = length(shape.xy);
  float edge = max(shape.w, max(length(fwidth(shape.xy)), 0.001));
  pixel = ink * smoothstep(0.0, edge, 1.0 - reach) * smoothstep(-0.5 * edge, 0.5 * edge, reach - shape.z);
}
#endif
