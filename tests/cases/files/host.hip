// The source of host.o:
//   clang -x hip -nogpulib -nogpuinc -O2 --offload-arch=gfx90a:xnack- --offload-arch=gfx1100 --offload-compress -c host.hip
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);

namespace demo {
template <class T> __attribute__((global)) void fill(T *to, T value) { to[__builtin_amdgcn_workitem_id_x()] = value; }
template __attribute__((global)) void fill<float>(float *, float);
}
